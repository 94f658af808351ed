import type { Recording, Snapshot, Variable } from '../../trace/timeline.ts';
import { ContainerReader } from './container-reader.ts';
import { countUpTo } from './count-up-to.ts';
import type { Context, Reader } from './reader.ts';
import { searchTreeOf } from './search-tree.ts';
import type { Bindings, EventKind, Fate, SearchTree, Story } from './story.ts';
import { fieldsOf, junkText, parametersOf } from './values.ts';

const STEPS_PER_SLICE = 2048;
const NONE: readonly Variable[] = [];

/** Makes a story from one forward pass over a recording, taken when it is first needed. */
export function tell<Board>(
  recording: Recording,
  bindings: Bindings,
  makeReader: (context: Context) => Reader<Board>,
): Story<Board> {
  const { length, outcome } = recording;
  const container = new ContainerReader(bindings.container);
  const reader = makeReader({ recording, bindings, container });
  const events = new Map<EventKind, number[]>([
    ['push', container.pushes],
    ['pop', container.pops],
  ]);
  let tree: SearchTree | undefined;
  let next = 0;
  let justLeft = false;

  function readUpTo(end: number): void {
    for (; next < end; next++) {
      const snapshot = recording.at(next);
      const { kind } = snapshot;
      if (next === 0 || justLeft || kind === 'call' || snapshot.changes.length > 0) {
        const fresh = freshVariables(snapshot, next);
        container.read(next, snapshot, fresh);
        reader.read(next, snapshot, fresh);
      }
      justLeft = kind === 'return' || kind === 'throw';
      if (next === length - 1 && outcome?.status === 'done') reader.conclude(next);
    }
  }

  function whenRead<Args extends unknown[], Result>(query: (...args: Args) => Result) {
    return (...args: Args): Result => {
      readUpTo(length);
      return query(...args);
    };
  }

  function stepsOf(kind: EventKind): readonly number[] {
    const { steps, entries } = reader.moments;
    const found = events.get(kind) ?? steps.filter((_, i) => entries[i].event === kind);
    events.set(kind, found);
    return found;
  }

  function fateOf(start: number, end: number | null): Fate {
    if (!reader.searches) return 'done';
    const solved = stepsOf('solved');
    const first = solved[countUpTo(solved, start - 1)];
    if (first !== undefined && first <= (end ?? length)) return 'solution';
    return end === null ? 'done' : 'dead';
  }

  function labelOfItem(step: number, index: number): string {
    const snapshot = recording.at(step);
    const item = snapshot.object({ ref: container.extents.at(step)?.array ?? 0 }).get(index);
    return reader.label(snapshot, fieldsOf(snapshot, item)) ?? junkText(item);
  }

  function labelOfFrame(snapshot: Snapshot, level: number): string | null {
    return reader.label(snapshot, parametersOf(snapshot, level));
  }

  return {
    prepare(milliseconds) {
      const deadline = performance.now() + milliseconds;
      do readUpTo(Math.min(length, next + STEPS_PER_SLICE));
      while (next < length && performance.now() < deadline);
      return next === length ? 1 : next / length;
    },
    boardAt: whenRead((step) => reader.boardAt(step)),
    sentenceAt: whenRead((step) => (step >= 0 && step < length ? reader.sentenceAt(step) : null)),
    stepsOf: whenRead(stepsOf),
    nameOf: whenRead((object) => reader.nameOf?.(object) ?? null),
    arrayAt: whenRead((step) => {
      const moment = reader.moments.at(step);
      return moment ? { ref: moment.array } : null;
    }),
    containerAt: whenRead((step) => {
      const extent = container.extents.at(step);
      if (!extent || !bindings.container) return null;
      const { kind, name } = bindings.container;
      return {
        ...extent,
        kind,
        name,
        array: { ref: extent.array },
        next: kind === 'queue' ? extent.from : extent.to - 1,
        label: (index: number) => labelOfItem(step, index),
      };
    }),
    searchTree: whenRead(() => {
      if (container.kind !== 'stack') return null;
      tree ??= searchTreeOf(container.pushes, container.pops, { label: labelOfItem, fate: fateOf });
      return tree;
    }),
    labelOfFrame: whenRead(labelOfFrame),
    labelOfCall: whenRead((id) => {
      const { startStep, level } = recording.call(id);
      return labelOfFrame(recording.at(startStep), level);
    }),
    fateOfCall: whenRead((id) => {
      const { startStep, endStep } = recording.call(id);
      return reader.searches?.(id) ? fateOf(startStep, endStep) : 'done';
    }),
  };
}

function freshVariables(snapshot: Snapshot, step: number): readonly Variable[] {
  const own = snapshot.kind === 'call' ? snapshot.frame(snapshot.depth - 1).variables : NONE;
  return step === 0 ? [...snapshot.globals, ...own] : own;
}
