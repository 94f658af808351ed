import { strToU8, zipSync } from 'fflate';
import { rememberingRuns } from '../../sandbox/remember-runs.ts';
import type { RunCode } from '../../sandbox/run-code.ts';
import type { Assignment } from '../assignment.ts';
import { DAY, instantIn, wallTimeIn } from '../due.ts';
import { toCsv } from '../export/csv.ts';
import { loadAssignedExercises } from '../grading/check.ts';
import { type HandIn, handInToCode, handInToFile, withAttempt } from '../hand-in.ts';
import { type InputFile, inputFile } from '../intake/input-files.ts';
import { sampleAssignment } from './sample-assignment.ts';
import { sampleWork } from './sample-work.ts';

/** Files as a teacher would download them, to be read like any others. */
export interface SampleClass {
  readonly assignment: Assignment;
  readonly roster: string;
  readonly submissions: InputFile;
}

/** What happens in a real class, by the student's number. */
type Story = 'missing' | 'late' | 'twice' | 'mistyped' | 'cut' | 'foreign' | 'loops' | 'pasted';
const STORIES: Readonly<Record<number, Story>> = {
  3: 'late',
  4: 'pasted',
  6: 'twice',
  7: 'missing',
  9: 'mistyped',
  12: 'loops',
  15: 'cut',
  17: 'late',
  20: 'foreign',
};
export const SAMPLE_SIZE = 24;
const HOUR = DAY / 24;

const twoDigits = (number: number): string => `${number}`.padStart(2, '0');
const nameOf = (number: number): string => `Student ${twoDigits(number)}`;
const idOf = (number: number): string => `0074${twoDigits(number)}`;
const canvasIdOf = (number: number): number => 5100 + number;

function rosterText(): string {
  const students = Array.from({ length: SAMPLE_SIZE }, (_, index) => {
    const number = index + 1;
    return [nameOf(number), canvasIdOf(number), idOf(number), `student${twoDigits(number)}`, 'A'];
  });
  return toCsv([['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section'], ...students]);
}

/** One student's entries in Canvas's zip. */
function filesOf(number: number, handIn: HandIn, at: Date): [name: string, text: string][] {
  const story = STORIES[number];
  const start = `student${twoDigits(number)}_${story === 'late' ? 'LATE_' : ''}${canvasIdOf(number)}`;
  const name = (copy: number): string => `${start}_${9000 + 2 * number + copy}_hand-in.json`;
  const text = handInToFile(handIn, at);
  switch (story) {
    case 'pasted':
      return [
        [`${start}_text.html`, `<p>${handInToCode(handIn, at).replaceAll('\n', '<br>')}</p>`],
      ];
    case 'cut':
      return [[name(0), text.slice(0, text.length / 2)]];
    case 'foreign': {
      const assignment = { ...handIn.assignment, id: 'last-week', title: 'Last week’s homework' };
      return [[name(0), handInToFile({ ...handIn, assignment }, at)]];
    }
    case 'twice': {
      const half = { ...handIn, work: handIn.work.slice(0, 2) };
      return [
        [name(0), handInToFile(half, new Date(at.getTime() - DAY))],
        [name(1), text],
      ];
    }
    default:
      return [[name(0), text]];
  }
}

export async function makeSampleClass(
  now: Date,
  zone: string,
  runCode: RunCode,
  onProgress?: (done: number) => Promise<void>,
): Promise<SampleClass> {
  const dueDay = wallTimeIn(now.getTime() - 4 * DAY, zone).slice(0, 10);
  const due = { at: instantIn(`${dueDay}T17:00`, zone), zone };
  const assignment = sampleAssignment(due);
  const exercises = await loadAssignedExercises(assignment);
  const run = rememberingRuns(runCode);
  const entries: [string, Uint8Array][] = [];
  for (let number = 1; number <= SAMPLE_SIZE; number++) {
    const story = STORIES[number];
    if (story === 'missing') continue;
    const hoursLate = story === 'late' ? 2 * number : -1.7 * number;
    const at = new Date(Date.parse(due.at) + hoursLate * HOUR);
    const id = story === 'mistyped' ? idOf(number).slice(2) : idOf(number);
    let handIn = await sampleWork(assignment, exercises, { name: nameOf(number), id }, at, run);
    const program = story === 'loops' && exercises.findLast(({ kind }) => kind === 'code');
    if (program) {
      const answer = 'let count = 3;\nwhile (count > 0) {\n  count + 1;\n}\n';
      handIn = withAttempt(handIn, program.id, { answer, counts: true }, at);
    }
    for (const [name, text] of filesOf(number, handIn, at)) entries.push([name, strToU8(text)]);
    await onProgress?.(number);
  }
  const zip = zipSync(Object.fromEntries(entries));
  return { assignment, roster: rosterText(), submissions: inputFile('submissions.zip', zip) };
}
