// What passes between a host and the engine, which is a worker in a browser and a process in Node.
import type { Limits, Run } from '../../trace/run.ts';

export interface EngineFiles {
  readonly wasm: ArrayBuffer;
  readonly library: ArrayBuffer;
}

export interface Start extends EngineFiles {
  readonly memoryBytes: number;
  /** From an earlier engine. With it, Python need not start from nothing. */
  readonly image?: Uint8Array;
}

export interface JobLimits extends Limits {
  /** As far as the program may raise `frames`. */
  readonly mostFrames: number;
  /** How many terms to record, before going on without them. */
  readonly terms: number;
}

export interface Job extends Run {
  readonly limits: JobLimits;
  /** The words of each remark that the recorder may make, by name. */
  readonly notes: Readonly<Record<string, string>>;
}

export type Order =
  | ({ readonly kind: 'start' } & Start)
  | { readonly kind: 'run'; readonly job: Job; readonly milliseconds: number };

/** What cut a run short before the recorder could end it. */
export type Cut = 'memory' | 'stack' | 'sealed' | 'crash';

export type Report =
  /** The image comes only from an engine that was given none. */
  | { readonly kind: 'ready'; readonly image?: Uint8Array }
  /** A letter, a line of JSON, and for a chunk its words, as recorder/host.py writes them. */
  | { readonly kind: 'chunk' | 'ending'; readonly bytes: Uint8Array }
  | { readonly kind: 'cut'; readonly by: Cut }
  | { readonly kind: 'failed'; readonly reason: string };

export interface Engine {
  send(order: Order): void;
  /** Tells the engine whether anyone is waiting for it, so that an idle one can let Node exit. */
  setBusy?(isBusy: boolean): void;
  /** Ends it at once, whatever it is doing. */
  destroy(): void;
}
