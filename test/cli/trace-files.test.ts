import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder, stackbook } from './run-cli.ts';

const FILES = {
  'private/grades.json': '"secret"',
  'lib/v.js': "module.exports = 'library';",
  'work/data/own.json': '"own"',
};

function traced(expression) {
  const top = scratchFolder();
  const main = `const path = require('path');\nconsole.log(${expression});`;
  for (const [name, text] of Object.entries({ ...FILES, 'work/main.js': main })) {
    mkdirSync(dirname(join(top, name)), { recursive: true });
    writeFileSync(join(top, name), text);
  }
  for (const link of ['link.json', 'link.js']) {
    symlinkSync(join(top, 'private/grades.json'), join(top, 'work', link));
  }
  return JSON.parse(stackbook('trace', join(top, 'work/main.js'), '--json').stdout);
}

test.each(['../private/grades.json', '../private/grades', './link.json', './link.js'])(
  'reads no JSON from outside the folder: %s',
  (name) => {
    expect(traced(`require('${name}')`)).toMatchObject({ status: 'error', output: '' });
  },
);

test('says where JSON may be', () => {
  expect(traced("require('../private/grades.json')").error.message).toContain('own folder');
});

test.each([
  ["require('./data/own.json')", 'own'],
  ["require(path.join(__dirname, '../lib/v.js'))", 'library'],
  ["require(path.resolve(__dirname, '..', 'lib', 'v'))", 'library'],
  ["require(__dirname + '/../lib/v.js')", 'library'],
  ["require(require.resolve('../lib/v.js'))", 'library'],
])('finds %s', (expression, printed) => {
  expect(traced(expression).output).toBe(`${printed}\n`);
});
