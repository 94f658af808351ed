import { loadProgram } from '../src/lib/puzzles/load-program.ts';
import { runOf } from '../src/lib/puzzles/program-run.ts';
import { runPython } from '../src/lib/python/node.ts';
import type { Run } from '../src/lib/trace/run.ts';
import type { Recording } from '../src/lib/trace/timeline.ts';
import { figure, medianMilliseconds, type Row } from './harness.ts';

const DISCS = 14;
/** Ten for the steps, and half as much again for the terms inside each line. */
const MOST_TIMES = 15;

async function finished(run: Run): Promise<Recording> {
  const recording = await runPython(run);
  if (recording.outcome?.status !== 'done') throw new Error(JSON.stringify(recording.outcome));
  return recording;
}

/** The same files and call in the same engine. Code given to `exec` is not rewritten. */
function underSettrace({ files, entry, args = [] }: Run): Run {
  const plain = [
    ...files.map(({ text }) => text.replace(/^from .*/gm, '')),
    'import sys',
    'events = 0',
    'def count(frame, event, arg):',
    '    global events',
    '    events += 1',
    '    return count',
    'sys.settrace(count)',
    `${entry.name}(*${JSON.stringify(args)})`,
    'sys.settrace(None)',
    'print(events)',
  ].join('\n');
  const text = `exec(${JSON.stringify(plain)}, {})`;
  return { language: 'python', files: [{ name: 'main.py', text }], entry: { file: 'main.py' } };
}

export default async function python(): Promise<Row[]> {
  const program = await loadProgram('hanoi/recursive');
  const run = await runOf(program, { discs: DISCS }, 'python');
  const counting = underSettrace(run);
  const steps = (await finished(run)).length;
  const events = Number((await finished(counting)).output);
  const ours = await medianMilliseconds(() => finished(run), 3);
  const baseline = await medianMilliseconds(() => finished(counting), 3);
  const small = await runOf(program, { discs: 3 }, 'python');

  return [
    {
      what: `Recording Python (Hanoi, ${DISCS} discs)`,
      ours: `${figure(ours)} ms, ${figure(steps)} steps`,
      baseline: `${figure(baseline)} ms, ${figure(events)} events, under a sys.settrace that only counts`,
      ratio: `${figure(ours / baseline)} times the time`,
      target: { text: `at most ${MOST_TIMES} times`, met: ours <= MOST_TIMES * baseline },
    },
    {
      what: 'A short Python run from a fresh state (Hanoi, 3 discs)',
      ours: `${figure(await medianMilliseconds(() => finished(small), 21))} ms`,
    },
  ];
}
