import { strToU8, zipSync } from 'fflate';
import type { Assignment } from '../src/lib/classroom/assignment.ts';
import { plainCsv } from '../src/lib/classroom/export/plain.ts';
import { checkAll, loadAssignedExercises } from '../src/lib/classroom/grading/check.ts';
import { classViewOf } from '../src/lib/classroom/grading/class-view.ts';
import { newGradebook } from '../src/lib/classroom/grading/gradebook.ts';
import { withIntake } from '../src/lib/classroom/grading/import.ts';
import { noticesOf } from '../src/lib/classroom/grading/notices.ts';
import { tableOf } from '../src/lib/classroom/grading/table.ts';
import { type HandIn, handInToFile } from '../src/lib/classroom/hand-in.ts';
import { inputFile } from '../src/lib/classroom/intake/input-files.ts';
import { readHandIns } from '../src/lib/classroom/intake/read-hand-ins.ts';
import { readRoster } from '../src/lib/classroom/roster/read-roster.ts';
import { sampleAssignment } from '../src/lib/classroom/sample/sample-assignment.ts';
import { sampleWork } from '../src/lib/classroom/sample/sample-work.ts';
import { runCode } from '../src/lib/engines/node.ts';
import { rememberingRuns } from '../src/lib/sandbox/remember-runs.ts';
import { figure, type Row } from './harness.ts';
import { ownAssignment, ownClass, SHARE_RIGHT } from './own-class.ts';

const [SMALL, LARGE] = [300, 3000];
const [OWN_SMALL, OWN_LARGE] = [30, 300];
const ONE_ORIGINAL_IN = 10;
const AT = new Date('2027-03-01T12:00:00Z');
const assignment = sampleAssignment({ at: AT.toISOString(), zone: 'UTC' });

/** Equal runs are made once, so some students need a program that no classmate has. */
function withOwnProgram(handIn: HandIn, programs: readonly string[]): HandIn {
  const work = handIn.work.map((one) =>
    programs.includes(one.exercise)
      ? { ...one, answer: `${one.answer}\n// ${handIn.student.name}` }
      : one,
  );
  return { ...handIn, work };
}

async function makeClass(): Promise<HandIn[]> {
  const exercises = await loadAssignedExercises(assignment);
  const programs = exercises.filter(({ kind }) => kind === 'code').map(({ id }) => id);
  const run = rememberingRuns(runCode);
  const handIns: HandIn[] = [];
  for (let number = 1; number <= LARGE; number++) {
    const student = { name: `Student ${number}`, id: `s${number}` };
    const handIn = await sampleWork(assignment, exercises, student, AT, run);
    handIns.push(number % ONE_ORIGINAL_IN === 0 ? withOwnProgram(handIn, programs) : handIn);
  }
  return handIns;
}

/** From the zip and the roster to the class view and the CSV. */
async function millisecondsEach(
  handIns: readonly HandIn[],
  set: Assignment = assignment,
  shareRight?: number,
): Promise<number> {
  const files = handIns.map((one) => [`${one.student.id}.json`, strToU8(handInToFile(one, AT))]);
  const zip = inputFile('class.zip', zipSync(Object.fromEntries(files)));
  const sheet = ['Name,ID', ...handIns.map(({ student }) => `${student.name},${student.id}`)];
  globalThis.gc?.();

  const start = performance.now();
  const empty = { ...newGradebook(set), roster: readRoster(sheet.join('\n')) };
  const table = tableOf(await checkAll(withIntake(empty, await readHandIns([zip])), runCode));
  noticesOf(table);
  plainCsv(table, ',');
  const { handedIn, exercises } = classViewOf(table);
  if (handedIn !== handIns.length) throw new Error(`Only ${handedIn} hand-ins were graded.`);
  const right = exercises[0].rightInTheEnd;
  if (shareRight && right !== Math.round(shareRight * handedIn)) {
    throw new Error(`${right} of ${handedIn} programs were marked right.`);
  }
  return (performance.now() - start) / handIns.length;
}

async function ownProblem(): Promise<Row> {
  const set = await ownAssignment();
  const each = (first: number, size: number): Promise<number> =>
    millisecondsEach(ownClass(set, first, size, AT), set, SHARE_RIGHT);
  await each(1000, OWN_SMALL);
  const small = await each(2000, OWN_SMALL);
  const large = await each(3000, OWN_LARGE);
  return {
    what: `Grading ${OWN_LARGE} hand-ins of a teacher's own Python problem with 13 tests, zip to CSV (every program different, four in ten wrong)`,
    ours: `${figure(large)} ms each`,
    baseline: `${OWN_SMALL} hand-ins: ${figure(small)} ms each`,
    ratio: `${figure(large / small)} times the cost`,
    target: { text: 'no more each', met: large <= small },
  };
}

async function bookExercises(): Promise<Row> {
  const handIns = await makeClass();
  await millisecondsEach(handIns.slice(-30));
  const small = await millisecondsEach(handIns.slice(0, SMALL));
  const large = await millisecondsEach(handIns);
  return {
    what: `Grading ${figure(LARGE)} hand-ins of ${assignment.exercises.length} exercises, zip to CSV (one program in ${ONE_ORIGINAL_IN} unlike any other; equal runs are made once)`,
    ours: `${figure(large)} ms each`,
    baseline: `${SMALL} hand-ins: ${figure(small)} ms each`,
    ratio: `${figure(large / small)} times the cost`,
    target: { text: 'no more each', met: large <= small },
  };
}

export default async function grading(): Promise<Row[]> {
  return [await bookExercises(), await ownProblem()];
}
