import type { Language } from '../languages/languages.ts';
import type { Chunk } from './chunk.ts';
import type { Outcome, Position } from './run.ts';
import { ChunkReader } from './store/chunk-reader.ts';
import { objectOwner, QUIET, scopeOwner } from './store/effect-log.ts';
import type { Follow } from './store/follow.ts';
import { RecordedObject } from './store/recorded-object.ts';
import { RecordedSnapshot, SLOTS } from './store/recorded-snapshot.ts';
import { scan } from './store/scan.ts';
import { Store } from './store/store.ts';
import { workingAt } from './store/working.ts';
import type { Working } from './terms.ts';
import type { Aside, Call, Place, Recording, Snapshot, StepKind } from './timeline.ts';
import type { Ref } from './values.ts';

/** A recording that is built from a recorder's chunks, and can be read at any point. */
export class GrowingRecording implements Recording {
  readonly language: Language;
  outcome: Outcome | null = null;
  /** Once closed, how many steps the program made: closing may add one, to show what came last. */
  stepsMade = 0;
  readonly store: Store;
  private reader: ChunkReader | null;

  /** A run from the sandbox or Python needs `follow`. It is given, so that lessons need not load it. */
  constructor(language: Language, follow?: Follow) {
    this.language = language;
    this.store = new Store(language, follow);
    this.reader = new ChunkReader(this.store);
  }

  /** Chunks that arrive after the end, as they may from a stopped worker, are ignored. */
  append(chunk: Chunk): void {
    this.reader?.read(chunk);
  }

  /** Takes no more chunks. `finish` does this too; call it first to work out an outcome. */
  close(): void {
    if (this.reader) this.stepsMade = this.length;
    this.reader?.close();
    this.reader = null;
    this.store.trim();
  }

  finish(outcome: Outcome): void {
    if (this.reader) this.close();
    this.outcome ??= outcome;
  }

  get length(): number {
    return this.store.steps.what.length;
  }

  get byteLength(): number {
    return this.store.byteLength;
  }

  get termCount(): number {
    return this.store.terms.ids.length;
  }

  get output(): string {
    return this.store.output;
  }

  get asides(): readonly Aside[] {
    return this.store.asides;
  }

  get callCount(): number {
    return this.store.calls.scope.length;
  }

  at(step: number): Snapshot {
    if (!(step >= 0 && step < this.length)) throw new RangeError(`No step ${step} in this run`);
    return new RecordedSnapshot(this.store, step);
  }

  call(id: number): Call {
    const { store } = this;
    const { calls, effects } = store;
    const scope = calls.scope.get(id);
    const { name, variables, parameters } = store.routineOf(scope);
    const parent = calls.parent.get(id);
    const startStep = calls.start.get(id);
    const endStep = store.callEnds[id] || null;
    const time = store.steps.time.get(startStep);
    return {
      id,
      name,
      parent: parent < 0 ? null : parent,
      level: calls.level.get(id),
      args: variables
        .slice(0, parameters)
        .map((_, slot) => store.decode(effects.valueAt(scopeOwner(scope), slot, time))),
      startStep,
      endStep,
      result: endStep === null ? undefined : store.resultAt(endStep),
      threw: endStep !== null && store.kindAt(endStep) === 'throw',
      ...(store.resumes[id] > 0 && { isResumed: true }),
      ...(store.resumedBy[id] > 0 && { pauses: true }),
    };
  }

  children(id: number | null): number[] {
    const { calls, callEnds } = this.store;
    const parent = id ?? -1;
    const children: number[] = [];
    let child = parent + 1;
    while (child < this.callCount && calls.parent.get(child) === parent) {
      children.push(child);
      if (!callEnds[child]) break;
      child = this.callsBy(callEnds[child]);
    }
    return children;
  }

  callsBy(step: number): number {
    return this.store.calls.start.countUpTo(step);
  }

  deepestBy(step: number): number {
    const count = this.callsBy(step);
    return count && this.store.calls.deepest.get(count - 1);
  }

  kindAt(step: number): StepKind {
    return this.store.kindAt(step);
  }

  positionAt(step: number): Position {
    return this.store.position(this.store.siteAt(step));
  }

  /** Tells apart steps that stand at different places on one line. */
  siteAt(step: number): number {
    return this.store.siteAt(step);
  }

  /** How many reads and writes had been made by a step. */
  effectsBy(step: number): number {
    return this.store.steps.time.get(step);
  }

  callAt(step: number): number | null {
    const call = this.store.steps.call.get(step);
    return call < 0 ? null : call;
  }

  workingAt(step: number, level: number): Working | null {
    return step >= 0 && step < this.length ? workingAt(this.store, step, level) : null;
  }

  lastChange(place: Place, step: number): number | null {
    const { store } = this;
    const time = store.steps.time.get(step);
    const [owner, key] =
      place.kind === 'variable'
        ? [scopeOwner(Math.floor(place.scope / SLOTS)), place.scope % SLOTS]
        : [
            objectOwner(place.object),
            new RecordedObject(store, place.object, time).fileKey(place.key),
          ];
    const write = key === undefined ? -1 : store.effects.latest(owner, key, time);
    if (write < 0 || store.effects.heads.get(write) & QUIET) return null;
    return store.steps.time.countUpTo(write);
  }

  scan(...args: Parameters<Recording['scan']>): void {
    scan(this.store, ...args);
  }

  stepsChanging({ ref }: Ref): number[] {
    const { effects, steps } = this.store;
    const found: number[] = [];
    for (const write of effects.history(objectOwner(ref))) {
      if (effects.heads.get(write) & QUIET) continue;
      const step = steps.time.countUpTo(write);
      if (step < this.length && step !== found.at(-1)) found.push(step);
    }
    return found;
  }
}
