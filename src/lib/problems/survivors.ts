// Wrong versions of a solution that its tests let through.

import { seededRandom } from '../common/random.ts';
import { tryEach } from '../exercises/kinds/checker.ts';
import type { RunCode } from '../sandbox/run-code.ts';
import { mutationsOf } from '../source/mutants.ts';
import { type Splice, spliced } from '../source/nodes.ts';
import { exampleArguments, guessInputs } from './guess-inputs.ts';
import type { OwnLesson, Problem, Test } from './lesson.ts';
import { captureCalls } from './preparing/capture.ts';
import { freeze } from './preparing/freeze.ts';
import { standardOf, type Trial } from './tests/standard.ts';
import { trialOf } from './trial.ts';

export interface Survivor {
  readonly code: string;
  /** The first line of the solution that differs, as it was and as it is. `after` is empty if it is gone. */
  readonly line: number;
  readonly before: string;
  readonly after: string;
  /** A call on which it differs from the solution. With none, it may be just as right. */
  readonly caughtBy?: string;
}

export interface Search {
  readonly tried: number;
  readonly total: number;
  readonly survivors: readonly Survivor[];
}

const MOST_TRIED = 80;
const MOST_BOUNDARIES = 6;

/** A wrong `<` shows only at the number that it compares with, which chance seldom draws. */
function atBoundaries(name: string, [example]: readonly string[][], solution: string): string[] {
  const numbers = [...new Set(solution.match(/\b\d{1,6}\b/g))]
    .map(Number)
    .slice(0, MOST_BOUNDARIES);
  const near = numbers.flatMap((number) => [number - 1, number]).filter((number) => number >= 0);
  return (example ?? []).flatMap((arg, at) =>
    /^\d+$/.test(arg)
      ? near.map((number) => `${name}(${example.with(at, `${number}`).join(', ')})`)
      : [],
  );
}

/** More calls, like the problem's own but with awkward ones among them, that the solution can do. */
async function furtherTests(trial: Trial, solution: string, runCode: RunCode): Promise<Test[]> {
  const known = trial.tests
    .filter(({ input }) => input === undefined)
    .map(({ code }) => code)
    .join('\n');
  const tests: Test[] = [];
  for (const name of trial.entries) {
    const examples = exampleArguments(known, name, trial.language);
    const code = guessInputs(name, examples, trial.language, { withEdges: true });
    const calls = code ? await captureCalls(code, new Set([name]), trial, runCode) : null;
    for (const call of new Set([
      ...atBoundaries(name, examples, solution),
      ...(calls ?? []).map((one) => one.code),
    ])) {
      const { frozen } = await freeze(
        { kind: 'call', code: call },
        solution,
        trial,
        runCode,
        trial.steps,
      );
      if (frozen) tests.push(frozen.test);
    }
  }
  return tests;
}

/** Tries each small change to the part of a solution that students write, and reports after each. */
export async function* searchForSurvivors(
  lesson: OwnLesson,
  problem: Problem,
  runCode: RunCode,
): AsyncGenerator<Search> {
  const { solution = '', starter } = problem;
  const trial = trialOf(lesson, problem, (earlier) => earlier.solution);
  const lines = solution.split('\n');
  const lineOf = ([from]: Splice): number => solution.slice(0, from).split('\n').length;
  const given = new Set(starter.split('\n'));
  const all = mutationsOf(solution, lesson.language).filter(
    (change) => !given.has(lines[lineOf(change) - 1]),
  );
  const changes = seededRandom(solution)
    .shuffled(all)
    .slice(0, MOST_TRIED)
    .sort(([a], [b]) => a - b);

  const standard = standardOf(trial);
  let further: ReturnType<typeof standardOf> | undefined;
  const survivors: Survivor[] = [];
  yield { tried: 0, total: changes.length, survivors: [] };
  for (const [at, change] of changes.entries()) {
    const code = spliced(solution, [change]);
    if (!(await tryEach(standard, code, standard.chosen, runCode)).failure) {
      further ??= standardOf({ ...trial, tests: await furtherTests(trial, solution, runCode) });
      const { failure } = await tryEach(further, code, further.chosen, runCode);
      const line = lineOf(change);
      const after = code
        .split('\n')
        [line - 1].trim()
        .replace(/^(pass|;)$/, '');
      survivors.push({
        code,
        line,
        before: lines[line - 1].trim(),
        after,
        caughtBy: failure?.testCase.code,
      });
    }
    yield { tried: at + 1, total: changes.length, survivors: [...survivors] };
  }
}
