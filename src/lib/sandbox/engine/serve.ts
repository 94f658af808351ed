import { type Instrumented, instrument } from '../../trace/instrument/instrument.ts';
import { messages } from '../../trace/instrument/messages.ts';
import { SourceError } from '../../trace/instrument/source-error.ts';
import type { Run } from '../../trace/run.ts';
import type { RunLimits } from '../limits.ts';
import type { Reply, Request, SandboxEnding } from '../protocol.ts';
import { takeOverClock } from './clock.ts';
import { execute, type Result } from './execute.ts';
import { createMachine, type Machine } from './machine.ts';

function instrumentRun({ files, entry, language }: Run): Instrumented {
  const find = (name: string) => files.find((file) => file.name === name);
  const file = find(entry.file);
  if (!file) throw new SourceError(messages.noFile(entry.file), messages.noFile(entry.file), null);
  const offered = files.flatMap(({ name }) => /^(stackbook\/\w+)/.exec(name)?.[1] ?? []);
  const helpers = files.find(({ name }) => name === entry.helpers);
  return instrument(file, { language, find, helpers, offered, ownsRealm: true });
}

function endingOf(result: Result, { files }: Instrumented): SandboxEnding {
  if (result.status === 'error') {
    const syntax = files.map(({ file, code, program }) => ({ name: file.name, code, program }));
    return { ...result, syntax };
  }
  if (result.status !== 'leftOut') return result;
  const { feature } = result;
  const words = { message: messages.leftOut(feature), explanation: messages.whyLeftOut(feature) };
  return { status: 'refused', problem: { ...words, position: null, step: null } };
}

/** A sandbox worker's whole job. It takes over its thread's clock, so run nothing else there. */
export function serve(post: (reply: Reply, transfer?: ArrayBuffer[]) => void) {
  takeOverClock();
  let engine: WebAssembly.Module;
  let machine: Machine | null = null;
  // A checker runs one program on many inputs, so the last one is kept ready.
  let last: { readonly key: string; readonly program: Instrumented } | undefined;

  async function perform(run: Run, limits: RunLimits): Promise<void> {
    let program: Instrumented;
    try {
      const key = JSON.stringify([run.language, run.files, run.entry]);
      if (last?.key !== key) last = { key, program: instrumentRun(run) };
      program = last.program;
    } catch (error) {
      if (!(error instanceof SourceError)) throw error;
      return post({ status: 'refused', problem: error.problem });
    }
    machine ??= await createMachine(engine);
    const { routines, sites, terms } = program;
    post({ words: new Int32Array(0), constants: [], routines, sites, terms });
    const { result, isReusable } = await execute(machine, program, run, limits, (chunk) =>
      post(chunk, [chunk.words.buffer as ArrayBuffer]),
    );
    if (!isReusable) machine = null;
    post(endingOf(result, program));
  }

  return async (request: Request): Promise<void> => {
    if ('run' in request) return perform(request.run, request.limits);
    engine = request.engine;
    machine = await createMachine(engine);
    post('ready');
  };
}
