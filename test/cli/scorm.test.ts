import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readAssignment } from '../../src/lib/classroom/assignment.ts';
import { ASSIGNMENT_FILE, assignment } from '../lib/classroom/frozen.ts';
import { LESSON } from '../lib/classroom/own.ts';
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

test('sets all of a teacher’s lesson, and says what students can read', {
  timeout: 120_000,
}, () => {
  const out = join(scratchFolder(), 'digits.zip');
  const { status, stderr } = stackbook('scorm', scratchFile('digits.js', LESSON), '--out', out);
  expect(status).toBe(0);
  expect(stderr).toMatch(/1 hidden test[\s\S]*given away[\s\S]*1 written answer is left out/);
  const text = strFromU8(unzipSync(readFileSync(out))['scorm/assignment.json']);
  expect(readAssignment(text).exercises.map(({ points }) => points)).toEqual([2, 3, 1, 1]);
  expect(text).toContain('987654');
  expect(text).not.toContain('root(digitSum');
  const students = 'test/formats/assignment-for-students-v3.json';
  expect(stackbook('scorm', students, '--out', out).stderr).toMatch(/Use the teacher’s file/);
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
