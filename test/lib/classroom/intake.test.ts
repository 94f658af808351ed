import { strFromU8, strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { assignmentToFile } from '../../../src/lib/classroom/assignment.ts';
import { gradebookToFile } from '../../../src/lib/classroom/grading/gradebook.ts';
import { sortFiles } from '../../../src/lib/classroom/grading/sort-files.ts';
import { handInToCode, handInToFile } from '../../../src/lib/classroom/hand-in.ts';
import { inputFile } from '../../../src/lib/classroom/intake/input-files.ts';
import { editionsIn, readHandIns } from '../../../src/lib/classroom/intake/read-hand-ins.ts';
import { senderOf, sendersAmong } from '../../../src/lib/classroom/intake/sender.ts';
import { listZip } from '../../../src/lib/classroom/intake/zip.ts';
import { reasonText } from '../../../src/lib/common/reasons.ts';
import { assignment, gradebookOf, handInOf, ON_TIME } from './class.ts';

// Two files, written by Python's zipfile with every size and offset in zip64 fields.
const ZIP_64 =
  'UEsDBC0AAAAIAD0tmV2GphA2//////////8FABQAYS50eHQBABAABQAAAAAAAAAHAAAAAAAAAMtIzcnJBwBQSwMELQAAAAgAPS2ZXUMRdzr//////////wUAFABiLnR4dAEAEAAFAAAAAAAAAAcAAAAAAAAAK88vykkBAFBLAQItAy0AAAAIAD0tmV2GphA2//////////8FABQAAAAAAAAAAACAAQAAAABhLnR4dAEAEAAFAAAAAAAAAAcAAAAAAAAAUEsBAi0DLQAAAAgAPS2ZXUMRdzr//////////wUAHAAAAAAAAAAAAIAB/////2IudHh0AQAYAAUAAAAAAAAABwAAAAAAAAA+AAAAAAAAAFBLBgYsAAAAAAAAAC0ALQAAAAAAAAAAAAIAAAAAAAAAAgAAAAAAAACWAAAAAAAAAHwAAAAAAAAAUEsGBwAAAAASAQAAAAAAAAEAAABQSwUGAAAAAAIAAgCWAAAAfAAAAAAA';
const DIRECTORY_MARK = 'PK\x01\x02';

const file = (id) => handInToFile(handInOf(`Student ${id}`, id), new Date(ON_TIME));
const code = (id) => handInToCode(handInOf(`Student ${id}`, id), new Date(ON_TIME));

function zip(files) {
  const entries = Object.entries(files).map(([name, data]) => [
    name,
    typeof data === 'string' ? strToU8(data) : data,
  ]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

async function read(files) {
  const intake = await readHandIns(Object.entries(files).map((entry) => inputFile(...entry)));
  return {
    ids: intake.found.map(({ handIn }) => handIn.student.id),
    paths: intake.found.map(({ path }) => path),
    refused: intake.refused.map(({ path, reason }) => `${path}: ${reasonText(reason)}`),
  };
}

describe('opening hand-ins', () => {
  test('finds them in folders, inner zips, web pages and documents, and skips junk', async () => {
    const paragraphs = code('5').replaceAll('\n', '</w:t></w:p><w:p><w:t>');
    const all = zip({
      'Week 1/': new Uint8Array(),
      'Week 1/deep/1.json': file('1'),
      'Week 1/.DS_Store': '\0\0',
      '__MACOSX/Week 1/._1.json': '\0\0',
      'own.zip': zip({ '2.json': file('2') }),
      'student3_53_text.html': `<html><body><p>${code('3').replaceAll('\n', '<br>')}</p></body></html>`,
      'notepad.txt': Buffer.from(`\uFEFF${file('4')}`, 'utf16le'),
      'doc.docx': zip({
        '[Content_Types].xml': '',
        'word/document.xml': `<w:t>${paragraphs}</w:t>`,
      }),
    });
    expect(await read({ 'all.zip': all })).toMatchObject({
      ids: ['1', '2', '3', '4', '5'],
      refused: [],
    });
  });

  test('lists each bad file with its reason, and goes on', async () => {
    const { ids, refused } = await read({
      empty: '',
      cut: file('1').slice(0, 200),
      picture: Uint8Array.of(0x89, 0x50, 0x4e, 0x47),
      essay: 'I could not open the link.',
      newer: file('1').replace(/"version": \d+/, '"version": 99'),
      'half.zip': zip({ a: file('1') }).subarray(0, 300),
      pasted: `${code('2')} ${code('3').slice(0, -40)} ${code('4')}`,
    });
    expect(ids).toEqual(['2', '4']);
    expect(refused).toEqual(
      [
        /^empty: .*empty/,
        /^cut: .*cut short/,
        /^picture: This file is a picture \(PNG\), not text\.$/,
        /^essay: .*not a Stackbook hand-in/,
        /^newer: .*newer Stackbook/,
        /^half\.zip: .*cut short/,
        /^pasted \(code 2\): .*cut short/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  test.each([
    ['damaged', 16, 1, /damaged inside its zip/],
    ['larger than it says', 24, 10, /damaged inside its zip/],
    ['too large', 24, 5_000_000, /larger than 4 MB/],
    ['locked', 8, 1, /password/],
  ])('refuses one entry that is %s, and reads the next', async (_, field, value, reason) => {
    const bytes = zip({ bad: file('1'), good: file('2') });
    bytes.writeUInt32LE(value, bytes.indexOf(DIRECTORY_MARK) + field);
    expect(await read({ 'a.zip': bytes })).toMatchObject({
      ids: ['2'],
      refused: [expect.stringMatching(reason)],
    });
  });

  test('refuses a zip past its limits without unpacking it', async () => {
    const [huge, many] = [zip({ a: 'a' }), zip({ a: 'a' })];
    huge.writeUInt32LE(600_000_000, huge.indexOf(DIRECTORY_MARK) + 24);
    many.writeUInt16LE(10_001, many.length - 12);
    const nested = [1, 2, 3, 4].reduce((inner) => zip({ 'in.zip': inner }), strToU8(file('1')));
    const { refused } = await read({ huge, many, nested });
    expect(refused.join('\n')).toMatch(/more than 500 MB.*\n.*limit is 10,000.*\n.*3 deep/);
    const unread = { path: 'big.zip', size: 3e8, read: () => expect.unreachable() };
    expect(reasonText((await readHandIns([unread])).refused[0].reason)).toMatch(
      /larger than 200 MB/,
    );
  });

  test('reads zip64, and names in UTF-8 or the DOS code page', async () => {
    const entries = listZip(Buffer.from(ZIP_64, 'base64'), 10);
    expect(entries.map((entry) => strFromU8(entry.read()))).toEqual(['hello', 'world']);
    const dos = Buffer.from(
      zip({ 'Jos?.json': file('1') })
        .toString('latin1')
        .replaceAll('Jos?', 'Jos\x82'),
      'latin1',
    );
    const { paths } = await read({ dos, mac: zip({ 'Jose\u0301.json': file('2') }) });
    expect(paths).toEqual(['dos/José.json', 'mac/José.json']);
  });

  test('counts the wordings of the assignment, so that an edited copy stands out', async () => {
    const edited = file('1').replace('"points": 4', '"points": 400');
    const intake = await readHandIns(
      [edited, file('2'), file('3')].map((text) => inputFile('a', text)),
    );
    expect(editionsIn(intake)).toMatchObject([{ assignment, count: 2 }, { count: 1 }]);
  });
});

test.each([
  ['s.zip/onestudent_512_9001_work.json', { name: 'onestudent', canvasId: '512', late: false }],
  ['onestudent_LATE_512_text.html', { name: 'onestudent', canvasId: '512', late: true }],
  [
    's.zip/Student One_77_assignsubmission_file/two_1_2_x.json',
    { name: 'Student One', canvasId: '', late: false },
  ],
  [
    'Student One_77_assignsubmission_onlinetext_onlinetext.html',
    { name: 'Student One', canvasId: '', late: false },
  ],
  ['s.zip/LATE_anon_Ab3xZ_9001_work.json', { name: '', canvasId: '', late: true }],
  ['anon_12345_text.html', { name: '', canvasId: '', late: false }],
  ['hw_3_2027_export.zip/one_LATE_512_9001_w.json', { name: 'one', canvasId: '512', late: true }],
  ['one_512_9001_w.zip/two_LATE_513_9002_w.json', { name: 'one', canvasId: '512', late: false }],
  ['s.zip/Teilnehmer:in_77_assignsubmission_file/w.json', { name: '', canvasId: '', late: false }],
  ['s.zip/Участник_77_assignsubmission_file/w.json', { name: '', canvasId: '', late: false }],
  ['s.zip/学生甲_77_assignsubmission_file/w.json', { name: '学生甲', canvasId: '', late: false }],
  ['s.zip/Week_1_7401_attempt_2027-03-01-12-00-00_w.json', null],
  ['class_2027_03_01/007-Week-1.hand-in.json', null],
])('the sender of %s', (path, sender) => {
  expect(senderOf(path)).toEqual(sender);
});

test("a class's zip is no sender, and nor is a name that Moodle gives everyone", () => {
  const namesIn = (...paths) =>
    paths
      .map(sendersAmong(paths.map((path, at) => ({ path, studentId: `${at}` }))))
      .map((sender) => sender?.name);
  const moodle = (name, number) => `s.zip/${name}_${number}_assignsubmission_file/w.json`;
  expect(namesIn('cs_101_48213_all.zip/one_51_9001_w.json', 'cs_101_48213_all.zip/w.json')).toEqual(
    ['one', undefined],
  );
  expect(namesIn(moodle('Người tham gia', 1), moodle('Người tham gia', 2))).toEqual(['', '']);
  expect(namesIn(moodle('Student One', 1), moodle('Student Two', 2))).toEqual([
    'Student One',
    'Student Two',
  ]);
});

test("the teacher's own files are picked out, but never from among a class's", async () => {
  const book = inputFile('book.json', gradebookToFile(gradebookOf([handInOf('A', '1')])));
  expect((await sortFiles([book])).gradebook.submissions).toHaveLength(1);
  const others = [
    book,
    inputFile('folder/a.json', assignmentToFile({ ...assignment, title: 'Forged' })),
    inputFile('form.csv', `Name,Code\nA,"${code('1')}"`),
  ];
  const own = [
    inputFile('a.json', assignmentToFile(assignment)),
    inputFile('class.csv', 'Name,ID\nA,1'),
  ];
  const sorted = await sortFiles([...others, ...own]);
  expect(sorted).toMatchObject({
    assignments: [assignment],
    roster: { students: [{ id: '1' }] },
    handIns: others,
  });
  expect(sorted.gradebook).toBeUndefined();
});
