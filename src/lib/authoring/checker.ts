// Checks a lesson again and again as it is written.

import { messageOf } from '../common/input-error.ts';
import type { Notebook } from '../notebook/notebook.ts';
import { type OwnLesson, type Problem, problemsOf } from '../problems/lesson.ts';
import { type Prepared, prepareLesson } from '../problems/prepare.ts';
import { type Search, searchForSurvivors } from '../problems/survivors.ts';
import { trialOf } from '../problems/trial.ts';
import { rememberingRuns } from '../sandbox/remember-runs.ts';
import type { RunCode } from '../sandbox/run-code.ts';

export interface Check {
  /** `unloaded` means that the engine did not load. */
  readonly phase: 'preparing' | 'searching' | 'done' | 'stopped' | 'unloaded' | 'failed';
  /** How much of the engine has come, from 0 to 1, while it downloads. */
  readonly fraction?: number;
  /** Why it failed. */
  readonly error?: string;
  /** The last that was finished. It stays while the next is made. */
  readonly prepared?: Prepared;
  /** Whether that is of the notebook as it is now. */
  readonly isCurrent: boolean;
  /** By the name of each problem in `prepared` whose search has begun. */
  readonly searches: ReadonlyMap<string, Search>;
}

export interface Checker {
  /** Drops any check before it. */
  check(notebook: Notebook): Promise<void>;
  /** The notebook has changed, and a check will follow. */
  outdate(): void;
  stop(): void;
}

/** Remembered runs never wait, so the page is given a turn this often. */
const MILLISECONDS_AT_A_TIME = 12;

class Unloaded extends Error {}

function searchKey(lesson: OwnLesson, problem: Problem): string {
  return JSON.stringify([problem.solution, trialOf(lesson, problem, ({ solution }) => solution)]);
}

export function lessonChecker(runCode: RunCode, onChange: (check: Check) => void): Checker {
  const remembering = rememberingRuns(runCode);
  let state: Check = { phase: 'preparing', isCurrent: false, searches: new Map() };
  let finished = new Map<string, Search>();
  let turn = 0;
  let stopper = new AbortController();

  function show(change: Partial<Check>): void {
    state = { ...state, ...change };
    onChange(state);
  }

  /** An overtaken check ends between two runs, since to end a run is to start its engine again. */
  function runnerFor(own: number): RunCode {
    const { signal } = stopper;
    let rested = performance.now();
    const onLoading = (fraction: number): void => {
      if (!signal.aborted) show({ fraction: fraction < 1 ? fraction : undefined });
    };
    return async (run, options) => {
      if (performance.now() - rested > MILLISECONDS_AT_A_TIME) {
        await new Promise((resume) => setTimeout(resume));
        rested = performance.now();
      }
      const recording =
        own === turn &&
        (await remembering(run, { ...options, signal, onLoading }).catch(() => {
          throw new Unloaded();
        }));
      if (!recording || own !== turn) throw new Error('The check was overtaken.');
      return recording;
    };
  }

  async function work(notebook: Notebook, own: number): Promise<void> {
    const run = runnerFor(own);
    const prepared = await prepareLesson(notebook, 'preview', run);
    if (own !== turn) return;
    const { lesson } = prepared;
    const problems = problemsOf(lesson).map((problem) => ({
      problem,
      key: searchKey(lesson, problem),
    }));
    finished = new Map([...finished].filter(([old]) => problems.some(({ key }) => key === old)));
    const searches = new Map<string, Search>();
    for (const { problem, key } of problems) {
      const search = finished.get(key);
      if (search) searches.set(problem.name, search);
    }
    show({ phase: 'searching', prepared, isCurrent: true, fraction: undefined, searches });
    for (const { problem, key } of problems.filter((one) => !finished.has(one.key))) {
      for await (const search of searchForSurvivors(lesson, problem, run)) {
        if (own !== turn) return;
        if (search.tried === search.total) finished.set(key, search);
        show({ searches: new Map(state.searches).set(problem.name, search) });
      }
    }
    if (own === turn) show({ phase: 'done' });
  }

  function outdate(): void {
    turn++;
    show({ phase: 'preparing', isCurrent: false });
  }

  return {
    outdate,
    async check(notebook) {
      outdate();
      const own = turn;
      await work(notebook, own).catch((error: unknown) => {
        if (own !== turn) return;
        const phase = error instanceof Unloaded ? 'unloaded' : 'failed';
        show({ phase, error: messageOf(error), fraction: undefined });
      });
    },
    stop() {
      turn++;
      stopper.abort();
      stopper = new AbortController();
      show({ phase: 'stopped', fraction: undefined });
    },
  };
}
