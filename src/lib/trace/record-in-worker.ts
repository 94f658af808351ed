import type { Chunk } from './chunk.ts';
import { conclude } from './conclude.ts';
import { GrowingRecording } from './growing-recording.ts';
import { messages } from './messages.ts';
import type { RecordOptions, TracedProgram } from './program.ts';
import { recordChunks } from './record-chunks.ts';
import type { Ending } from './recorder/recorder.ts';
import type { Recording } from './timeline.ts';

/** Either end of a worker. */
type Port = Pick<Worker, 'onmessage' | 'postMessage'>;

export interface WorkerOptions extends Omit<RecordOptions, 'makeConsole'> {
  /** Stops the run, which then ends with the limit `stopped` and its trace so far. */
  readonly signal?: AbortSignal;
  /** Called as the recording grows, about ten times a second. */
  readonly onGrowth?: (recording: Recording) => void;
}

/** Calls `report` at once, and from then on at most ten times a second. */
export function throttled(report: () => void): () => void {
  let next = 0;
  return () => {
    if (Date.now() < next) return;
    report();
    next = Date.now() + 100;
  };
}

/** The worker's half: `serveRecordings(self, { hanoi: traced })`. */
export function serveRecordings(self: object, programs: Record<string, TracedProgram>): void {
  const port = self as Port;
  port.onmessage = ({ data: { key, options } }) => {
    const send = (chunk: Chunk) => port.postMessage(chunk, [chunk.words.buffer]);
    port.postMessage(recordChunks(programs[key], options, send));
  };
}

/** The page's half: records the program that the worker knows by `key`, then ends the worker. */
export function recordInWorker(
  worker: Worker,
  key: string,
  { signal, onGrowth, ...options }: WorkerOptions = {},
): Promise<Recording> {
  const recording = new GrowingRecording('typescript');
  const grew = throttled(() => onGrowth?.(recording));

  return new Promise((resolve, reject) => {
    function release(): void {
      worker.onmessage = null;
      worker.terminate();
      signal?.removeEventListener('abort', stop);
    }

    function end(ending: Ending): void {
      release();
      conclude(recording, ending);
      resolve(recording);
    }

    function stop(): void {
      end({ status: 'limit', limit: 'stopped' });
    }

    worker.onmessage = ({ data }: MessageEvent<Chunk | Ending>) => {
      if ('status' in data) return end(data);
      recording.append(data);
      if (recording.length > 0) grew();
    };
    worker.onerror = () => {
      release();
      reject(new Error(messages.workerFailed));
    };
    signal?.addEventListener('abort', stop);
    if (signal?.aborted) stop();
    else worker.postMessage({ key, options });
  });
}
