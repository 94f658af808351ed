import { type Interpreter, startInterpreter } from './interpreter.ts';
import type { Cut, Job, Order, Report } from './protocol.ts';
import { SealedImport } from './seal.ts';
import { OutOfMemory } from './system.ts';

/** The files of ../recorder, put in by tooling/vite/python.ts. */
declare const RECORDER_SOURCES: Readonly<Record<string, string>>;

const PRELUDE = `
import _recorder.run
_recorder.run.prepare()
`;
const recorderCall = (name: string): string =>
  `__import__('sys').modules['@_recorder.run'].${name}()`;
const ENDING = 'E'.charCodeAt(0);

/** Unwinds the interpreter once the recorder has said how the run ended. */
class Ended extends Error {}

function causeOf(error: unknown): Cut {
  if (error instanceof OutOfMemory) return 'memory';
  if (error instanceof SealedImport) return 'sealed';
  return /call stack|too much recursion/i.test(String(error)) ? 'stack' : 'crash';
}

function record(interpreter: Interpreter, job: Job, report: (report: Report) => void): void {
  function receive(bytes: Uint8Array): void {
    report({ kind: bytes[0] === ENDING ? 'ending' : 'chunk', bytes });
    if (bytes[0] === ENDING) throw new Ended();
  }

  let by: Cut = 'crash';
  try {
    const request = new TextEncoder().encode(JSON.stringify(job));
    interpreter.run(recorderCall('record'), { request, receive });
  } catch (error) {
    if (error instanceof Ended) return;
    by = causeOf(error);
  }
  try {
    interpreter.resume(recorderCall('salvage'));
  } catch (error) {
    // Otherwise the state was past saving, and the last few steps are lost.
    if (error instanceof Ended) return;
  }
  report({ kind: 'cut', by });
}

/** The engine's half of the protocol: returns the function that carries out orders. */
export function serve(report: (report: Report) => void): (order: Order) => void {
  let interpreter: Interpreter;
  return (order) => {
    if (order.kind === 'run') return record(interpreter, order.job, report);
    startInterpreter({ ...order, sources: RECORDER_SOURCES, prelude: PRELUDE }).then(
      (started) => {
        interpreter = started;
        report({ kind: 'ready', image: order.image ? undefined : started.image });
      },
      (error) => report({ kind: 'failed', reason: String(error) }),
    );
  };
}
