import type { Change, Recording, Snapshot, Watch } from '../../trace/timeline.ts';
import { ContainerReader } from './container-reader.ts';
import { countUpTo } from './count-up-to.ts';
import type { Context, Reader } from './reader.ts';
import { searchTreeOf } from './search-tree.ts';
import type { Bindings, EventKind, Fate, SearchTree, Story } from './story.ts';
import { fieldsOf, junkText, parametersOf } from './values.ts';

const STEPS_PER_SLICE = 2048;

/** Makes a story from one forward pass over a recording, taken when it is first needed. */
export function tell<Board>(
  recording: Recording,
  bindings: Bindings,
  makeReader: (context: Context) => Reader<Board>,
): Story<Board> {
  const { length, outcome } = recording;
  const watch: Watch = { variables: new Map(), objects: new Set(), depth: 0 };
  const container = new ContainerReader(bindings.container, watch);
  const reader = makeReader({ recording, bindings, container, watch });
  const events = new Map<EventKind, number[]>([
    ['push', container.pushes],
    ['pop', container.pops],
  ]);
  let tree: SearchTree | undefined;
  let next = 0;

  function visit(step: number, snapshot: Snapshot, changes: readonly Change[]): void {
    watch.depth = 0;
    container.read(step, snapshot, changes);
    reader.read(step, snapshot, changes);
  }

  function readUpTo(end: number): void {
    if (next === end) return;
    if (next === 0) visit(0, recording.at(0), startOf(recording.at(0)));
    recording.scan(Math.max(1, next), end, watch, visit);
    next = end;
    if (end === length && outcome?.status === 'done') reader.conclude(length - 1);
  }

  function whenRead<Args extends unknown[], Result>(query: (...args: Args) => Result) {
    return (...args: Args): Result => {
      readUpTo(length);
      return query(...args);
    };
  }

  function stepsOf(kind: EventKind): readonly number[] {
    const { steps, entries } = reader.history;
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
    sketchOf: whenRead((...args) => reader.sketchOf?.(...args) ?? null),
    arrayAt: whenRead((step) => {
      const entry = reader.history.at(step);
      return entry ? { ref: entry.array } : null;
    }),
    containerAt: whenRead((step) => {
      const extent = container.extents.at(step);
      if (!extent || !bindings.container) return null;
      const { kind, name } = bindings.container;
      return {
        ...extent,
        kind: container.usedAs ?? kind,
        name,
        array: { ref: extent.array },
        next: container.leavesFromFirst ? extent.from : extent.to - 1,
        label: (index: number) => labelOfItem(step, index),
      };
    }),
    missingVariable: whenRead(() => (outcome && !reader.history.last ? bindings.board : null)),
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

/** Variables that are there before the first step, as if that step had made them. */
function startOf(first: Snapshot): Change[] {
  const own = first.depth > 0 ? first.frame(first.depth - 1).variables : [];
  return [...first.globals, ...own].map(({ place, value }) => ({
    place,
    kind: own.some((variable) => variable.place === place) ? 'add' : 'set',
    before: undefined,
    after: value,
  }));
}
