import type { Language } from '../../languages/languages.ts';
import type { RunCode } from '../../sandbox/run-code.ts';
import type { Feedback } from '../building/define.ts';
import { once } from '../building/program.ts';
import type { Evidence, Prose, Verdict } from '../exercise.ts';
import { kindMessages } from './messages.ts';

const messages = kindMessages.code;

export interface Failure<C> extends Pick<Verdict, 'message' | 'evidence' | 'line'> {
  readonly testCase: C;
  /** Equal for two programs that go wrong alike, however they are written. */
  readonly behaviour: string;
  /** It never started, or it ran out of steps or memory, as it would on every input. */
  readonly isHopeless: boolean;
}

export interface CaseResult<C> {
  readonly evidence?: Evidence;
  readonly failure?: Failure<C>;
  /** The most frames of one function that were alive at once. */
  recursionDepth(): number;
}

/** What code is held to. `C` is one case: an input of the book's, or a test of a teacher's. */
export interface Standard<C> {
  readonly language: Language;
  /** Smallest first. Part marks are earned on these. */
  readonly chosen: readonly C[];
  /** More cases, smallest first, for code that passes the chosen ones. */
  drawn(): readonly C[];
  sizeOf(one: C): number;
  tryCase(code: string, one: C, runCode: RunCode): Promise<CaseResult<C>>;
  /** Shows a count or a list that is kept from one call to the next. */
  trySecondCall(code: string, runCode: RunCode): Promise<Failure<C> | undefined>;
  /** What the learner starts with, which earns nothing. */
  readonly baseline: string;
  /** Code that fails in just the same way as one of these gets its feedback. */
  readonly mistakes: readonly (Feedback & { code(): string })[];
  /** Where recursion must do the work: how many different depths the cases must take it to. */
  readonly fewestDepths?: number;
  readonly mustNotLoop?: boolean;
  /** The score of code that passes only these chosen cases, in place of the usual part marks. */
  partMarks?(passed: readonly C[]): number;
  right(cases: number): Prose;
}

/** What a row of cases showed. Recordings are large, so they are not kept. */
export interface Findings<C> {
  readonly passed: readonly C[];
  readonly failure?: Failure<C>;
  readonly evidence?: Evidence;
  readonly depths: readonly number[];
}

/** For code that is right on the chosen inputs, but not on all, or not in the way asked for. */
const HALF = 0.5;

/** A recursion that does the work goes deeper as the input grows. */
export const FEWEST_DEPTHS = 3;

export const loadSourceTools = () => import('../../source/judging.ts');

export async function tryEach<C>(
  standard: Standard<C>,
  code: string,
  cases: readonly C[],
  runCode: RunCode,
  { goesOn = false } = {},
): Promise<Findings<C>> {
  const passed: C[] = [];
  const depths: number[] = [];
  let failure: Failure<C> | undefined;
  let evidence: Evidence | undefined;
  for (const one of cases) {
    const result = await standard.tryCase(code, one, runCode);
    failure ??= result.failure;
    evidence = result.evidence;
    if (!result.failure) {
      passed.push(one);
      if (standard.fewestDepths) depths.push(result.recursionDepth());
    } else if (!goesOn || result.failure.isHopeless) break;
  }
  return { passed, failure, evidence, depths };
}

/** What keeps right results from being the kind of answer that was asked for, if anything. */
async function faultOfMethod<C>(
  standard: Standard<C>,
  code: string,
  depths: readonly number[],
  runCode: RunCode,
): Promise<Pick<Verdict, 'message' | 'line'> | null> {
  const { language, fewestDepths, mustNotLoop } = standard;
  const { firstLoopLine, withoutRecursiveCalls } = await loadSourceTools();
  if (fewestDepths && Math.max(...depths) < 2) return { message: messages.noRecursion };
  const line = mustNotLoop ? firstLoopLine(code, language) : undefined;
  if (line !== undefined) return { message: messages.hasLoop, line };
  if (!fewestDepths) return null;
  if (new Set(depths).size < fewestDepths) return { message: messages.shallowRecursion };
  const without = withoutRecursiveCalls(code, language);
  const all = [...standard.chosen, ...standard.drawn()];
  const isIdle = without && !(await tryEach(standard, without, all, runCode)).failure;
  return isIdle ? { message: messages.idleRecursion } : null;
}

/** Marks code by running it: the one checker of the book's exercises and of a teacher's own. */
export function checker<C>(
  standard: Standard<C>,
): (code: string, runCode: RunCode) => Promise<Verdict> {
  const { chosen, drawn, sizeOf } = standard;
  const tryChosen = (code: string, runCode: RunCode): Promise<Findings<C>> =>
    tryEach(standard, code, chosen, runCode, { goesOn: true });

  const baseline = once((runCode) => tryChosen(standard.baseline, runCode));
  const anticipated = standard.mistakes.map((mistake) => ({
    mistake,
    findings: once(async (runCode) => {
      const code = mistake.code();
      const { passed, failure } = await tryChosen(code, runCode);
      const first = failure ?? (await tryEach(standard, code, drawn(), runCode)).failure;
      return { passes: passed.length, failure: first };
    }),
  }));

  /** `passes` counts the chosen cases. Two mistakes may fail one input alike, and differ on the rest. */
  async function recognise(
    failure: Failure<C>,
    passes: number,
    runCode: RunCode,
  ): Promise<Feedback | undefined> {
    for (const { mistake, findings } of failure.evidence ? anticipated : []) {
      const known = await findings(runCode);
      const { testCase, behaviour } = known.failure ?? {};
      const isAlike = testCase === failure.testCase && behaviour === failure.behaviour;
      if (isAlike && known.passes === passes) return mistake;
    }
    return undefined;
  }

  /** A mistake that we know gets its own words. Any other is shown on the smallest input. */
  async function explain(
    code: string,
    failure: Failure<C>,
    passes: number,
    runCode: RunCode,
  ): Promise<Omit<Verdict, 'score'>> {
    const known = await recognise(failure, passes, runCode);
    // Drawn inputs are tried smallest first, so a failure on one is the smallest already.
    const mayShrink = !known && !failure.isHopeless && chosen.includes(failure.testCase);
    const size = mayShrink ? sizeOf(failure.testCase) : 0;
    const smaller = size > 0 ? drawn().filter((one) => sizeOf(one) < size) : [];
    const shrunk = await tryEach(standard, code, smaller, runCode);
    const { message, evidence, line } = shrunk.failure ?? failure;
    return {
      message: known ? `${message}\n\n${known.message}` : message,
      misconception: known?.misconception,
      evidence,
      line,
    };
  }

  async function partMarks(passed: readonly C[], runCode: RunCode): Promise<number> {
    if (standard.partMarks) return standard.partMarks(passed);
    const free = passed.length > 0 ? (await baseline(runCode)).passed.length : 0;
    return passed.length > free ? (HALF * (passed.length - free)) / (chosen.length - free) : 0;
  }

  return async (code, runCode) => {
    const { passed, failure, evidence, depths } = await tryChosen(code, runCode);
    const passes = passed.length;
    if (failure) {
      const score = await partMarks(passed, runCode);
      return { score, ...(await explain(code, failure, passes, runCode)) };
    }
    const more = await tryEach(standard, code, drawn(), runCode);
    if (more.failure)
      return { score: HALF, ...(await explain(code, more.failure, passes, runCode)) };
    const again = await standard.trySecondCall(code, runCode);
    if (again) {
      return { score: HALF, message: messages.secondCall(again.message), evidence: again.evidence };
    }
    const fault = await faultOfMethod(standard, code, [...depths, ...more.depths], runCode);
    if (fault) return { score: HALF, ...fault, evidence };
    return { score: 1, message: standard.right(passes + more.passed.length), evidence };
  };
}
