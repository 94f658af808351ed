import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runCode } from '../src/lib/engines/node.ts';
import { loadProgram } from '../src/lib/puzzles/load-program.ts';
import { perfectMaze } from '../src/lib/puzzles/maze/generate.ts';
import { runOf } from '../src/lib/puzzles/program-run.ts';
import { record } from '../src/lib/trace/record.ts';
import type { Recording } from '../src/lib/trace/timeline.ts';
import { cpuTime, figure, mediansInTurn, type Row } from './harness.ts';
import { NO_RELEASE, RELEASED, releasedRecorder } from './released.ts';
import { filledTable, reversedList } from './screen-programs.ts';

const MOST_TIMES = 1.5;
const RUNS = 7;
const OURS = { loadProgram, record, runCode, runOf };

/** Makes ready all that is not recording, with one release's own code. */
type Case = (release: typeof OURS) => Promise<() => Recording | Promise<Recording>>;

const onPage =
  (id: string, input: unknown): Case =>
  async ({ loadProgram, record }) => {
    const program = await loadProgram(id);
    return () => record(program.traced, { name: program.entry, args: program.args(input) });
  };

const edited =
  (id: string, input: unknown, language: 'typescript' | 'python'): Case =>
  async ({ loadProgram, runCode, runOf }) => {
    const run = await runOf(await loadProgram(id), input, language);
    return () => runCode(run);
  };

const own =
  (language: 'javascript' | 'python', text: string): Case =>
  async ({ runCode }) => {
    const file = language === 'python' ? 'main.py' : 'main.js';
    return () => runCode({ language, files: [{ name: file, text }], entry: { file } });
  };

const maze = (size: number) => ({ maze: perfectMaze({ rows: size, cols: size, seed: 1 }) });

const CASES: Record<string, Case> = {
  'Hanoi, 15 discs, on the page': onPage('hanoi/recursive', { discs: 15 }),
  'arrows, 9 a side, on the page': onPage('arrows/stack', { down: 9 }),
  'a 200 × 200 maze, on the page': onPage('maze/breadth-first', maze(200)),
  'Hanoi, 13 discs, in the sandbox': edited('hanoi/recursive', { discs: 13 }, 'typescript'),
  'arrows, 7 a side, in the sandbox': edited('arrows/stack', { down: 7 }, 'typescript'),
  'an 80 × 80 maze, in the sandbox': edited('maze/breadth-first', maze(80), 'typescript'),
  'fib(21) in JavaScript': own(
    'javascript',
    'function fib(n) {\n  if (n < 2) return n;\n  return fib(n - 1) + fib(n - 2);\n}\nfib(21);',
  ),
  'a 150 × 150 table in JavaScript': own('javascript', filledTable(150)),
  'a list of 5,000 nodes in JavaScript': own('javascript', reversedList(5000)),
  'Hanoi, 13 discs, in Python': edited('hanoi/recursive', { discs: 13 }, 'python'),
  'arrows, 7 a side, in Python': edited('arrows/stack', { down: 7 }, 'python'),
  'an 80 × 80 maze, in Python': edited('maze/breadth-first', maze(80), 'python'),
  'fib(21) in Python': own(
    'python',
    'def fib(n):\n    if n < 2:\n        return n\n    return fib(n - 1) + fib(n - 2)\nfib(21)',
  ),
};

async function compare(what: string, prepare: Case, released: typeof OURS): Promise<Row> {
  const jobs = [await prepare(OURS), await prepare(released)];
  const steps: number[] = [];
  for (const job of jobs) {
    const { outcome, length } = await job();
    // A run that a limit cut short would be too easy.
    if (outcome?.status !== 'done') throw new Error(`${what}: ${JSON.stringify(outcome)}`);
    steps.push(length);
  }
  const [ours, theirs] = await mediansInTurn(jobs, RUNS, cpuTime);
  return {
    what: `CPU time to record ${what}`,
    ours: `${figure(ours)} ms, ${figure(steps[0])} steps`,
    baseline: `${RELEASED}: ${figure(theirs)} ms, ${figure(steps[1])} steps`,
    ratio: `${figure(ours / theirs)} times the time`,
    target: { text: `at most ${MOST_TIMES} times`, met: ours <= MOST_TIMES * theirs },
  };
}

export default async function recording(): Promise<Row[]> {
  const folder = releasedRecorder();
  if (!folder) return [NO_RELEASE];
  const released = await import(
    /* @vite-ignore */ pathToFileURL(resolve(folder, 'recorder.js')).href
  );
  const rows: Row[] = [];
  for (const [what, prepare] of Object.entries(CASES))
    rows.push(await compare(what, prepare, released));
  return rows;
}
