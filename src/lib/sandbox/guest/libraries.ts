import type { BuiltInModule } from '../../languages/node-modules.ts';
import { defineProperty, newMap } from '../../trace/recorder/intrinsics.ts';
import { ownLabels } from '../../trace/recorder/kinds.ts';
import { format } from './console.ts';
import { addGlobal } from './environment.ts';
import type { EventLoop } from './event-loop.ts';
import type { StandardInput } from './input.ts';
import { inspect } from './inspect.ts';
import { drawAs } from './labels.ts';
import type { Session } from './session.ts';

/** A script in `sandbox/library`. Each is compiled only when a program first needs it. */
export type LibraryName = BuiltInModule | 'intl' | 'json-faults';

/** What a library is given. It is bundled apart, so it must import nothing that has state. */
export interface Kit {
  readonly session: Session;
  readonly loop: EventLoop;
  readonly input: StandardInput;
  readonly inspect: typeof inspect;
  readonly format: typeof format;
  load<Exports>(name: LibraryName): Exports;
  readonly drawAs: typeof drawAs;
  /** Has one object drawn as a label, which may change. */
  label(object: object, text: string): void;
  /** Labels a module's exports. */
  asModule<Exports extends object>(name: string, exports: Exports): Exports;
  /** What the program has put in `process.exitCode`. */
  exitCode(): number;
  requireFromEntry(specifier: unknown): unknown;
}

const GLOBALS: readonly (readonly [name: string, library: LibraryName, field?: string])[] = [
  ['process', 'process'],
  ['Buffer', 'buffer', 'Buffer'],
  ['atob', 'buffer', 'atob'],
  ['btoa', 'buffer', 'btoa'],
  ['TextEncoder', 'buffer', 'TextEncoder'],
  ['TextDecoder', 'buffer', 'TextDecoder'],
  ['Intl', 'intl', 'Intl'],
  ['performance', 'perf_hooks', 'performance'],
];

export function asModule<Exports extends object>(name: string, exports: Exports): Exports {
  ownLabels.set(exports, `<module ${name}>`);
  return exports;
}

export function createLibraries(session: Session, loop: EventLoop, input: StandardInput): Kit {
  const loaded = newMap<LibraryName, unknown>();
  const kit: Kit = {
    session,
    loop,
    input,
    inspect,
    format,
    asModule,
    load<Exports>(name: LibraryName) {
      if (!loaded.has(name)) {
        const make = session.host.library(name) as (kit: Kit, name: LibraryName) => unknown;
        loaded.set(name, make(kit, name));
      }
      return loaded.get(name) as Exports;
    },
    drawAs,
    label(object, text) {
      ownLabels.set(object, text);
      session.recorder.probes.changed(null, object);
    },
    exitCode: () => 0,
    requireFromEntry: () => undefined,
  };

  for (const [name, library, field] of GLOBALS) {
    defineProperty(globalThis, name, {
      configurable: true,
      get() {
        const exports = kit.load<Record<string, unknown>>(library);
        return addGlobal(name, field ? exports[field] : exports);
      },
      set: (value) => addGlobal(name, value),
    });
  }
  return kit;
}
