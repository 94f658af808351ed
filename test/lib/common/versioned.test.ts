import { number, object } from 'valibot';
import { expect, test } from 'vitest';
import { safeFileName } from '../../../src/lib/common/file-name.ts';
import { readVersionedText, withVersion } from '../../../src/lib/common/versioned.ts';

const format = {
  name: 'stackbook-toy',
  noun: 'toy',
  version: 1,
  schema: object({ discs: number() }),
};

test('reads what was written', () => {
  const text = JSON.stringify(withVersion(format, { discs: 3 }));
  expect(readVersionedText(format, `\uFEFF${text}\r\n`)).toEqual({ discs: 3 });
});

test.each([
  ['', /empty/],
  ['hello', /not a Stackbook toy/],
  ['{"format":"stackbook-notebook"}', /It is a Stackbook notebook/],
  ['{"format":"stackbook-toy","version":2}', /version 2, from a newer/],
  ['{"format":"stackbook-toy","version":1,"discs":"3"}', /damaged at discs/],
  ['{\n"format": "stackbook-toy",\n"vers', /cut short or damaged at line 3/],
])('refuses %j with its cause', (text, message) => {
  expect(() => readVersionedText(format, text)).toThrow(message);
});

test.each([
  ['../../Zoë: "week 3"?', 'Zoë-week-3.json'],
  ['迷路', '迷路.json'],
  ['CON', 'CON-file.json'],
  ['...', 'untitled.json'],
])('the title %j is saved as %s', (title, name) => {
  expect(safeFileName(title, 'json')).toBe(name);
});
