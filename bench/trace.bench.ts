import { seededRandom } from '../src/lib/common/random.ts';
import { loadProgram } from '../src/lib/puzzles/load-program.ts';
import { perfectMaze } from '../src/lib/puzzles/maze/generate.ts';
import { record } from '../src/lib/trace/record.ts';
import type { Recording } from '../src/lib/trace/timeline.ts';
import { toPlain } from '../src/lib/trace/to-plain.ts';
import { figure, medianMilliseconds, type Row } from './harness.ts';
import { recordHanoiAsJson } from './json-recorder.ts';

type Recorder = (steps?: number) => Recording;

async function recorderOf(id: string, input: unknown): Promise<Recorder> {
  const program = await loadProgram(id);
  const options = { name: program.entry, args: program.args(input) };
  return (steps) => record(program.traced, { ...options, limits: steps ? { steps } : {} });
}

const hanoi = (discs: number) => recorderOf('hanoi/recursive', { discs });
const atMost = (value: number, most: number, unit: string) => ({
  text: `at most ${most} ${unit}`,
  met: value <= most,
});

async function againstJson(): Promise<Row[]> {
  const run = await hanoi(14);
  const { length, byteLength } = run();
  const json = recordHanoiAsJson(14);
  const ours = length / (await medianMilliseconds(run));
  const theirs = json.steps / (await medianMilliseconds(() => recordHanoiAsJson(14), 3));
  return [
    {
      what: 'Recording Hanoi, 14 discs',
      ours: `${figure(ours * 1000)} steps a second`,
      baseline: `${figure(theirs * 1000)} (whole state as JSON)`,
      ratio: `${figure(ours / theirs)} times as fast`,
      target: { text: 'at least 20 times', met: ours / theirs >= 20 },
    },
    {
      what: 'Its size',
      ours: `${figure(byteLength / length)} bytes a step`,
      baseline: figure(json.bytes / json.steps),
      ratio: `1/${figure(json.bytes / byteLength)} of the bytes`,
      target: { text: 'at most 1/25', met: json.bytes / byteLength >= 25 },
    },
  ];
}

async function memory(what: string, id: string, input: unknown): Promise<Row> {
  const { byteLength, length } = (await recorderOf(id, input))();
  return {
    what: `Memory: ${what}, ${figure(length)} steps`,
    ours: `${figure(byteLength / length)} bytes a step`,
    target: atMost(byteLength / length, 32, 'bytes'),
  };
}

async function tenTimes(run: Recorder): Promise<Row[]> {
  const [short, long] = [100_000, 1_000_000];
  const times = [
    await medianMilliseconds(() => run(long)),
    await medianMilliseconds(() => run(short)),
  ];
  const sizes = [run(long).byteLength / 1e6, run(short).byteLength / 1e6];
  const row = (what: string, [ours, baseline]: number[], unit: string): Row => ({
    what: `${what} 1,000,000 steps of Hanoi`,
    ours: `${figure(ours)} ${unit}`,
    baseline: `${figure(baseline)} ${unit} (100,000)`,
    ratio: `${figure(ours / baseline)} times`,
    target: atMost(ours / baseline, 12, 'times'),
  });
  return [row('Time to record', times, 'ms'), row('Memory for', sizes, 'MB')];
}

/** The time of one `read`, over some steps taken at random. */
async function microsecondsAStep(
  recording: Recording,
  seeks: number,
  read: (step: number) => void,
): Promise<number> {
  const random = seededRandom(1);
  const milliseconds = await medianMilliseconds(() => {
    for (let seek = 0; seek < seeks; seek++) read(random.int(0, recording.length - 1));
  });
  return (milliseconds * 1000) / seeks;
}

/** A seek reads what the player shows: every frame, every peg, and what changed. */
function seekMicroseconds(recording: Recording): Promise<number> {
  return microsecondsAStep(recording, 5_000, (step) => {
    const snapshot = recording.at(step);
    for (let level = 0; level < snapshot.depth; level++) snapshot.frame(level);
    toPlain(snapshot, snapshot.frame(0).variables[0].value);
    void snapshot.changes;
  });
}

async function seeking(run: Recorder): Promise<Row> {
  const short = await seekMicroseconds(run(10_000));
  const long = await seekMicroseconds(run(1_000_000));
  return {
    what: 'Seeking a random step of 1,000,000, and reading its whole state',
    ours: `${figure(long)} µs`,
    baseline: `${figure(short)} µs (the first 10,000 of the same run)`,
    ratio: `${figure(long / short)} times`,
    target: atMost(long / short, 2, 'times'),
  };
}

/** What the stack asks at a step: the statement of each of its top ten frames. */
async function readingLines(run: Recorder): Promise<Row> {
  const recording = run(1_000_000);
  const microseconds = await microsecondsAStep(recording, 2_000, (step) => {
    const { depth } = recording.at(step);
    for (let level = Math.max(0, depth - 10); level < depth; level++)
      recording.workingAt(step, level);
  });
  return {
    what: 'Reading the terms of ten frames at a random step of 1,000,000',
    ours: `${figure(microseconds)} µs`,
    target: atMost(microseconds, 1000, 'µs'),
  };
}

export default async function traceBenchmark(): Promise<Row[]> {
  const maze = perfectMaze({ rows: 512, cols: 512, seed: '1' });
  const tall = await hanoi(17);
  return [
    ...(await againstJson()),
    ...(await tenTimes(tall)),
    await seeking(tall),
    await readingLines(tall),
    await memory('Hanoi, 17 discs', 'hanoi/recursive', { discs: 17 }),
    await memory('arrows, 12 a side', 'arrows/stack', { down: 12 }),
    await memory('512 × 512 maze, depth-first', 'maze/depth-first-stack', { maze }),
    await memory('512 × 512 maze, breadth-first', 'maze/breadth-first', { maze }),
  ];
}
