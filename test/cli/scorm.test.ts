import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readAssignment } from '../../src/lib/classroom/assignment.ts';
import { ASSIGNMENT_FILE, assignment } from '../lib/classroom/frozen.ts';
import { scratchFile, scratchFolder, stackbook } from './run-cli.ts';

test('writes a package that holds the assignment and its lesson', () => {
  const out = join(scratchFolder(), 'week.zip');
  expect(stackbook('scorm', ASSIGNMENT_FILE, '--out', out).status).toBe(0);
  const zip = readFileSync(out);
  expect(zip.length).toBeLessThan(2_000_000);
  const files = unzipSync(zip);
  expect(readAssignment(strFromU8(files['scorm/assignment.json']))).toEqual(assignment);
  expect(Object.keys(files)).toEqual(
    expect.arrayContaining([
      'imsmanifest.xml',
      'scorm/index.html',
      'lessons/hanoi-recursion/index.html',
    ]),
  );
  expect(Object.keys(files).filter((path) => /\.mjs$|^python\//.test(path))).toEqual([]);
});

test('names what is wrong', () => {
  const out = join(scratchFolder(), 'no', 'week.zip');
  const unknown = readFileSync(ASSIGNMENT_FILE, 'utf8').replace('/mend', '/gone');
  const refusal = (...args) => stackbook('scorm', ...args).stderr;
  expect(refusal(ASSIGNMENT_FILE)).toMatch(/--out FILE/);
  expect(refusal(ASSIGNMENT_FILE, '--out', out)).toMatch(/^Cannot write .*no such file or folder/);
  expect(refusal(scratchFile('a.json', unknown), '--out', out)).toMatch(
    /no exercise "hanoi-recursion\/gone"/,
  );
});
