// A teacher's tests, in the form that the checker takes.

import type { Evidence, Verdict } from '../../exercises/exercise.ts';
import { recursionDepth } from '../../exercises/judges/recursion.ts';
import { type CaseResult, checker, type Standard } from '../../exercises/kinds/checker.ts';
import { kindMessages } from '../../exercises/kinds/messages.ts';
import { LANGUAGES } from '../../languages/languages.ts';
import type { RunCode } from '../../sandbox/run-code.ts';
import type { Test } from '../lesson.ts';
import { testMessages as messages } from '../messages.ts';
import { shown } from '../written.ts';
import { faultIn, type TestFault, type TestRun } from './judge.ts';
import { observe } from './observe.ts';
import { type Above, codeAbove, type Setting, type TestCode, testProgram } from './program.ts';

export interface Trial extends Setting {
  readonly tests: readonly Test[];
  /** The tests that are not among them. */
  readonly hiddenCount: number;
  readonly baseline: string;
  readonly weights?: readonly number[];
  readonly fewestDepths?: number;
}

/** One endless test should not cost the marks of the rest, but each takes its time. */
const MOST_ENDLESS = 3;

/** With no test to show, an answer is still run, so that a slip of typing is found. */
const ONLY_RUNS: Test = { kind: 'script', code: '', gives: [] };

export async function runTest(
  { language, steps }: Setting,
  above: Above,
  test: TestCode,
  runCode: RunCode,
): Promise<TestRun> {
  const program = testProgram(language, above, test);
  const recording = await runCode(program.run, { limits: { steps } });
  return { ...observe(recording, program), recording, program };
}

/** Mostly how much there is to read, and a little how large its numbers are. */
function sizeOf({ code, input = '' }: Test): number {
  const text = code + input;
  const numbers = (text.match(/\d+/g) ?? []).reduce((sum, one) => sum + Number(one), 0);
  return text.length + 1 - 1 / (1 + Math.log2(1 + numbers));
}

function whereOf(test: Test, run: TestRun, { step }: TestFault): string {
  const typed = test.input
    ?.trimEnd()
    .split('\n')
    .map((line) => shown(line) || ' ');
  const input = typed ? messages.withInput(typed) : '';
  if (test.kind === 'program') return input || messages.whenRun;
  const line = test.kind === 'call' ? test.code : test.code.split('\n')[run.lineAt(step) - 1];
  const place = line?.trim()
    ? kindMessages.code.with(`\`${shown(line.trim())}\``)
    : messages.inATest;
  return `${place} ${input}`.trim();
}

/** A cell of tests is worth its points only when all of them pass. */
function weighed(
  weights: readonly number[],
  tests: readonly Test[],
  passed: readonly Test[],
): number {
  const sum = (some: readonly Test[]): number =>
    [...new Set(some.map(({ cell = 0 }) => cell))].reduce(
      (total, cell) => total + (weights[cell] ?? 0),
      0,
    );
  const lost = sum(tests.filter((test) => !passed.includes(test)));
  // Only a pass is 1, even where the cell that fails is worth nothing.
  return sum(tests) > 0 ? Math.min(0.99, 1 - lost / sum(tests)) : 0;
}

/** For one check, as it counts each program's endless runs. */
export function standardOf(trial: Trial): Standard<Test> {
  const { language, weights, hiddenCount, steps } = trial;
  const chosen =
    trial.tests.length > 0 ? trial.tests.toSorted((a, b) => sizeOf(a) - sizeOf(b)) : [ONLY_RUNS];
  const endless = new Map<string, number>();
  const prepared = new Map<string, Above>();
  function aboveOf(code: string, { kind }: Test): Above {
    const whole = kind === 'program';
    const key = `${whole} ${code}`;
    const above = prepared.get(key) ?? codeAbove(trial, code, { whole });
    prepared.set(key, above);
    return above;
  }

  async function tryOn(
    code: string,
    above: Above,
    test: Test,
    runCode: RunCode,
  ): Promise<CaseResult<Test>> {
    const run = await runTest(trial, above, test, runCode);
    const { recording, program } = run;
    const { outcome } = recording;
    const hasRun =
      recording.length > 0 && !(outcome?.status === 'error' && outcome.problem.step === null);
    // An open bracket is blamed on the test below it, so the answer is read again alone.
    const alone = !hasRun && (await runTest(trial, above, { kind: 'program', code: '' }, runCode));
    const fault = faultIn(alone && alone.recording.length === 0 ? alone : run, test);
    const evidence: Evidence | undefined = hasRun
      ? { run: program.run, limits: { steps }, stepIn: () => fault?.step ?? 0 }
      : undefined;
    const result = { evidence, recursionDepth: () => recursionDepth(recording, run.calls()) };
    // A program that waits for input which no visible test gives has done nothing wrong yet.
    if (!fault || (test === ONLY_RUNS && hasRun)) return result;

    const limit = outcome?.status === 'limit' ? outcome.limit : undefined;
    if (limit === 'steps') endless.set(code, (endless.get(code) ?? 0) + 1);
    const isTired =
      limit === 'steps' ? (endless.get(code) ?? 0) >= MOST_ENDLESS : limit && limit !== 'frames';
    const said = test.says ? `${fault.message}\n\n${test.says}` : fault.message;
    const message = hasRun
      ? kindMessages.code.failed(whereOf(test, run, fault), said)
      : fault.message;
    const isHopeless = !hasRun || Boolean(isTired);
    return {
      ...result,
      failure: {
        testCase: test,
        message,
        evidence,
        line: fault.line,
        behaviour: message,
        isHopeless,
      },
    };
  }

  return {
    language,
    chosen,
    sizeOf,
    drawn: () => [],
    baseline: trial.baseline,
    mistakes: [],
    fewestDepths: trial.fewestDepths,
    partMarks: weights && ((passed) => weighed(weights, chosen, passed)),
    right: () => messages.right(trial.tests.length, hiddenCount),
    tryCase: (code, test, runCode) => tryOn(code, aboveOf(code, test), test, runCode),
    async trySecondCall(code, runCode) {
      const pair = chosen
        .filter(({ kind, input }) => kind === 'call' && input === undefined)
        .slice(-2);
      const { comment, endOfStatement } = LANGUAGES[language].syntax;
      for (const [at, second] of pair.entries()) {
        const above = aboveOf(code, second);
        const { name, text } = above[above.length - 1];
        const first = `${comment} ${kindMessages.code.firstCall}\n${pair[pair.length - 1 - at].code}${endOfStatement}`;
        const again = above.with(-1, { name, text: `${text}\n${endOfStatement}\n${first}` });
        const { failure } = await tryOn(code, again, second, runCode);
        if (failure) return failure;
      }
      return undefined;
    },
  };
}

export async function checkAnswer(
  trial: Trial,
  answer: string,
  runCode: RunCode,
): Promise<Verdict> {
  const isUntouched =
    answer.trim() === '' || (answer.trim() === trial.baseline.trim() && trial.tests.length === 0);
  if (isUntouched) return { score: 0, message: kindMessages.code.unanswered, unfinished: true };
  const verdict = await checker(standardOf(trial))(answer, runCode);
  // A cell of tests that the starter happens to pass earns nothing until some work is done.
  return answer.trim() === trial.baseline.trim() && verdict.score < 1
    ? { ...verdict, score: 0 }
    : verdict;
}
