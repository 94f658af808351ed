import { PRINT } from '../chunk.ts';
import type { TracedModule } from '../program.ts';
import type { LimitName, Limits } from '../run.ts';

import { createHeap } from './heap.ts';
import { apply, defineProperty, isObject, newList, setPrototypeOf, toText } from './intrinsics.ts';
import { errorText } from './kinds.ts';
import type { RareProbes } from './rare-probes.ts';
import { createStack } from './stack.ts';
import { createTermProbes } from './terms.ts';
import { createWriter, type Sink } from './writer.ts';

/** How a run ended, before it is put into words. */
export type Ending =
  | { readonly status: 'done' }
  | { readonly status: 'error'; readonly message: string; readonly step: number }
  | { readonly status: 'limit'; readonly limit: LimitName };

export type Recorder = ReturnType<typeof createRecorder>;
/** What instrumented code calls. */
export type Probes = Recorder['probes'] & Record<SandboxProbe, unknown>;
/** Only code instrumented with `ownsRealm` calls these, and the sandbox supplies them. */
export type SandboxProbe =
  | 'global'
  | 'guard'
  | 'returnTo'
  | 'asserting'
  | 'promised'
  | 'pause'
  | 'settle'
  | 'awaitEach'
  | 'readTerm';

const NativeReferenceError = ReferenceError;

/** Calls a function of a file's top level, once the file has run. */
export function callEntry(
  lookUp: ReturnType<TracedModule>,
  name: string,
  args: unknown[],
): unknown {
  const entry = lookUp?.(name);
  if (typeof entry !== 'function') throw new NativeReferenceError(`${name} is not defined`);
  return apply(entry, undefined, args);
}

export const thrownText = (error: unknown): string =>
  isObject(error) ? errorText(error) : toText(error);

/** Records one run. It needs nothing of its host but somewhere to send chunks. */
export function createRecorder(
  sink: Sink,
  limits: Pick<Limits, 'steps' | 'frames'>,
  rareProbes?: RareProbes,
) {
  const writer = createWriter(sink, limits.steps);
  const heap = createHeap(writer);
  const stack = createStack(writer, heap, limits.frames);
  const probes = {
    ...heap,
    ...stack,
    ...createTermProbes(writer, heap),
    ...rareProbes?.(stack, heap),
    step: writer.statement,
    /** A top-level declaration, which is no step when the point of the run is to call a function. */
    setUp: writer.statement,
    offer(exports: object, name: string, get: () => unknown): void {
      defineProperty(exports, name, setPrototypeOf({ get, enumerable: true }, null));
    },
  };

  function execute(modules: readonly TracedModule[], name: string | undefined, args: unknown[]) {
    const loaded = newList<object>();
    let lookUp: ReturnType<TracedModule>;

    function load(index: number): object {
      if (!loaded[index]) {
        loaded[index] = setPrototypeOf({}, null);
        const module = modules[index];
        lookUp = module(probes, loaded[index], load);
      }
      return loaded[index];
    }

    if (name !== undefined) probes.setUp = stack.at;
    load(0);
    return name === undefined ? undefined : callEntry(lookUp, name, args);
  }

  function run(
    modules: readonly TracedModule[],
    name: string | undefined,
    args: unknown[],
  ): Ending {
    try {
      try {
        stack.end(execute(modules, name, args));
        return { status: 'done' };
      } catch (error) {
        const step = stack.fail(error);
        return { status: 'error', message: thrownText(error), step };
      }
    } catch (error) {
      const limit = writer.limit();
      if (!limit) throw error;
      return { status: 'limit', limit };
    }
  }

  return {
    probes,
    run,
    writer,
    print(text: string): void {
      if (!writer.limit()) writer.emit(PRINT, 0, 2, writer.wholeText(text));
    },
  };
}
