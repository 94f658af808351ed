import { expect, test, vi } from 'vitest';
import { recordInWorker, serveRecordings } from '../../../src/lib/trace/record-in-worker.ts';
import { compile } from './run-natively.ts';

const count = compile('export function count(to) { let n = 0; while (n < to) n++; return n; }');
const options = { name: 'count', args: [20_000] };

/** Both ends of a worker in one thread, with messages copied and delivered later. */
function startWorker() {
  const sendTo = (port) => (message, transfer) => {
    const data = structuredClone(message, { transfer });
    setImmediate(() => port().onmessage?.({ data }));
  };
  const inside = { postMessage: sendTo(() => worker) };
  const worker = { postMessage: sendTo(() => inside), terminate: vi.fn() };
  serveRecordings(inside, { count });
  return worker;
}

test('a run streams into a recording that can be read as it grows', async () => {
  const worker = startWorker();
  const seen = [];
  const onGrowth = (growing) => seen.push([growing.outcome, growing.at(0).kind]);
  const recording = await recordInWorker(worker, 'count', { ...options, onGrowth });
  expect(seen[0]).toEqual([null, 'call']);
  expect(recording.at(recording.length - 1).result).toBe(20_000);
  expect(worker.terminate).toHaveBeenCalled();
});

test('a cancelled run keeps its trace so far', async () => {
  const stop = new AbortController();
  const onGrowth = () => stop.abort();
  const recording = await recordInWorker(startWorker(), 'count', {
    ...options,
    onGrowth,
    signal: stop.signal,
  });
  expect(recording.outcome).toMatchObject({
    limit: 'stopped',
    problem: { step: recording.length - 1 },
  });
  expect(recording.length).toBeLessThan(40_000);
});
