// Runs a test with the solution, and keeps what it did.

import { EXERCISE_LIMITS } from '../../exercises/building/program.ts';
import { recursionDepth } from '../../exercises/judges/recursion.ts';
import { SANDBOX_LIMITS } from '../../sandbox/limits.ts';
import type { RunCode } from '../../sandbox/run-code.ts';
import type { Call } from '../../trace/timeline.ts';
import { isRef } from '../../trace/values.ts';
import { LESSON_LIMITS, type Test } from '../lesson.ts';
import { faultMessages as messages } from '../messages.ts';
import { argumentsAt, faultIn, reported, resultsOf, type TestRun } from '../tests/judge.ts';
import { tidyOutput } from '../tests/observe.ts';
import { codeAbove, type Setting, type TestCode } from '../tests/program.ts';
import { runTest } from '../tests/standard.ts';
import { kept, nothingIn, sameWritten, shown } from '../written.ts';
import type { CellFault } from './fault.ts';

/** A test before it has been run, with what the teacher says that it must give or print. */
export interface Stated extends TestCode, Pick<Test, 'says'> {
  readonly expected?: string;
  readonly output?: string;
}

export interface Frozen {
  readonly test: Test;
  readonly steps: number;
  readonly depth: number;
}

export type Freezing =
  | { readonly frozen: Frozen; readonly run: TestRun }
  | {
      readonly frozen?: undefined;
      readonly fault: Pick<CellFault, 'message' | 'evidence'>;
      /** Running the cell's tests as one would only hide it. */
      readonly isFinal?: boolean;
    };

/** A beginner's right answer may take many times the steps of the teacher's. */
const ROOM = 25;

const OTHER_SEEDS = [1, 2, 3];

export function stepsFor(tests: readonly Frozen[]): number {
  const most = Math.max(EXERCISE_LIMITS.steps, ...tests.map(({ steps }) => ROOM * steps));
  return Math.min(SANDBOX_LIMITS.steps, most);
}

function typeReported({ recording }: TestRun, { args: [value], startStep }: Call): string {
  if (!isRef(value)) return '';
  const { shape, typeName, label } = recording.at(startStep).object(value);
  if (/^Object \[.*(Generator|Iterator)\]/.test(label)) return 'Generator';
  return shape === 'function' ? shape : typeName;
}

/** A method that gives nothing each time, as `push` does, only sets the test up. A function cannot be compared. */
function givenBy(run: TestRun): (string | null)[] {
  const checks = run.reports
    .filter(({ probe }) => probe === 'check')
    .map((report) => ({
      text: typeReported(run, report) === 'function' ? null : kept(reported(run, report)[0].text),
      method: run.program.test?.methods.get(run.lineAt(report.startStep)),
    }));
  const nothing = nothingIn(run.recording.language);
  const giving = new Set(checks.filter(({ text }) => text !== nothing).map(({ method }) => method));
  return checks.map(({ text, method }) => (method && !giving.has(method) ? null : text));
}

function testOf({ kind, code, input, says }: Stated, run: TestRun): Test {
  const gives = givenBy(run);
  const prints = run.output();
  const test = {
    kind,
    code,
    gives,
    ...(input !== undefined && { input }),
    ...(prints && { prints }),
    ...(says && { says }),
  };
  if (kind === 'script') {
    const pairs = run.reports
      .filter(({ probe }) => probe === 'same')
      .map((one) => reported(run, one));
    const values = [...pairs.flat(), ...resultsOf(run)];
    const isPlain = values.every((value) => value.isPlain);
    const mixesClasses = pairs.some(([a, b]) => a.classes !== b.classes);
    return {
      ...test,
      ...(pairs.length > 0 && { compares: true }),
      ...(isPlain && { isPlain }),
      ...(mixesClasses && { mixesClasses }),
    };
  }
  const before = argumentsAt(run, 'startStep');
  const leaves = argumentsAt(run, 'endStep').map((text, at) =>
    sameWritten(text, before[at]) ? null : kept(text),
  );
  const isInPlace =
    kind === 'call' && gives[0] === nothingIn(run.recording.language) && leaves.some(Boolean);
  return isInPlace ? { ...test, leaves } : test;
}

/** Where a function or a program prints in some tests, it must be as silent as the solution in the rest. */
export function withSilences(tests: readonly Test[], all: readonly Test[] = tests): Test[] {
  const subjectOf = ({ kind, code }: Test): string | null =>
    kind === 'script' ? null : code.split('(')[0];
  const printing = new Set(all.filter(({ prints }) => prints).map(subjectOf));
  return tests.map((test) =>
    subjectOf(test) !== null && printing.has(subjectOf(test)) ? { prints: '', ...test } : test,
  );
}

/** A generator or a promise says nothing until it is run, so the call is written so as to run it. */
function openedCall(code: string, run: TestRun): string | undefined {
  const type = run.reports.length > 0 ? typeReported(run, run.reports[0]) : '';
  if (type === 'Promise') return `await ${code}`;
  if (type === 'Generator') return `[...${code}]`;
  return /^(generator|map|filter|zip|enumerate|reversed|dict_\w+|\w+iterator)$/.test(type)
    ? `list(${code})`
    : undefined;
}

export async function freeze(
  stated: Stated,
  solution: string,
  setting: Setting,
  runCode: RunCode,
  steps: number = SANDBOX_LIMITS.steps,
): Promise<Freezing> {
  const above = codeAbove(setting, solution, { whole: stated.kind === 'program' });
  const run = await runTest({ ...setting, steps }, above, stated, runCode);
  const { recording, program } = run;
  const opened = stated.kind === 'call' && openedCall(stated.code, run);
  if (opened) return freeze({ ...stated, code: opened }, solution, setting, runCode, steps);
  const test = recording.length > 0 ? testOf(stated, run) : { ...stated, gives: [] };
  const wanted = {
    ...test,
    ...(stated.expected !== undefined && { gives: [stated.expected] }),
    ...(stated.output !== undefined && { prints: tidyOutput(stated.output) }),
  };
  const fault = faultIn(run, wanted);
  if (fault) {
    const hasRun = recording.length > 0;
    const lines = stated.code.split('\n');
    const place =
      stated.kind === 'script' && hasRun ? lines[run.lineAt(fault.step) - 1] : stated.code;
    const evidence = hasRun
      ? { run: program.run, limits: {}, stepIn: () => fault.step }
      : undefined;
    return {
      fault: {
        message: messages.solutionFails(shown(place?.trim() ?? ''), fault.message),
        evidence,
      },
    };
  }
  if ((test.prints?.length ?? 0) > LESSON_LIMITS.output)
    return { fault: { message: messages.printsTooMuch(LESSON_LIMITS.output) } };
  const mayDraw = stated.kind !== 'script' && above.some(({ text }) => text.includes('random'));
  for (const seed of mayDraw ? OTHER_SEEDS : []) {
    const reseeded: RunCode = (one, options) => runCode({ ...one, seed }, options);
    if (faultIn(await runTest({ ...setting, steps }, above, stated, reseeded), test))
      return { fault: { message: messages.byChance(shown(stated.code)) }, isFinal: true };
  }
  return {
    run,
    frozen: { test, steps: recording.length, depth: recursionDepth(recording, run.calls()) },
  };
}
