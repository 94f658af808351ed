// C programs declare more cells than they need. This finds how much of each array a run uses.
import type { GrowingRecording } from '../trace/growing-recording.ts';
import { replay } from '../trace/store/replay.ts';
import type { Recording } from '../trace/timeline.ts';
import { isRef, type Value } from '../trace/values.ts';

export interface Extents {
  /** How many of an array's cells are worth drawing. One that stands for a table has whole rows of some `width`. */
  of(id: number, size: number, width?: number): number;
  /** Whether a pointer ever leads to one of its cells or fields. */
  isPointedInto(id: number): boolean;
}

const MOST = { effects: 1_000_000, objects: 100_000 };
/** An array is drawn whole unless it has `length` cells, and `spare` of them would be left out. */
const TRIMMED = { length: 10, spare: 3 };
const FEWEST_CELLS = 4;

export function findExtents(part: Recording): Extents {
  const recording = part.partOf?.whole ?? part;
  const last = recording.at(recording.length - 1);
  const starts: number[] = [];
  const isArray: boolean[] = [];
  const [pointers, zeros, pointedInto] = [new Set<number>(), new Set<number>(), new Set<number>()];
  const holders = new Map<number, { id: number; key: Value }>();
  const used = new Map<number, number>();
  /** By table, the most cells used of any row, so that its rows stay of one length. */
  const columns = new Map<number, number>();

  function use(id: number, key: Value): void {
    const count = typeof key === 'number' ? key + 1 : 1;
    const before = used.get(id) ?? 0;
    if (count <= before) return;
    used.set(id, count);
    const holder = holders.get(id);
    if (!holder) return;
    columns.set(holder.id, Math.max(columns.get(holder.id) ?? 0, count));
    use(holder.id, holder.key);
  }

  const isBlank = (value: Value): boolean =>
    isRef(value) ? zeros.has(value.ref) : !value || value === '\0';
  let previous: { step: number; value: Value } | undefined;
  const until = replay((recording as GrowingRecording).store, MOST.effects, {
    object(step, id, shape, typeName) {
      starts[id] = step;
      isArray[id] = shape === 'array';
      if (typeName === 'pointer') pointers.add(id);
      if (typeName === 'double' && last.object({ ref: id }).label === '0.0') zeros.add(id);
    },
    write(step, id, _cell, key, value) {
      const isFirst = step === starts[id];
      const isInner = isRef(value) && /array|record/.test(last.object(value).shape);
      if (isInner && value.ref !== id && !holders.has(value.ref)) {
        holders.set(value.ref, { id, key });
        // A row's first contents come before its place in its table is known.
        const count = used.get(value.ref);
        used.delete(value.ref);
        if (count) use(value.ref, count - 1);
      }
      // To fill a whole array at once, as `memset` does, is no use of its cells.
      const isRepeat = previous?.step === step && previous.value === value;
      if (isFirst ? !isInner && !isBlank(value) : !isRepeat) use(id, key);
      previous = { step, value };
    },
    read: (_step, id, index) => use(id, index),
    variable() {},
    result() {},
    isFull: () => starts.length > MOST.objects,
  });

  for (const ref of pointers) {
    const pointer = last.object({ ref });
    const target = pointer.fact?.('target');
    if (!isRef(target)) continue;
    pointedInto.add(target.ref);
    use(target.ref, pointer.fact?.('key'));
  }

  return {
    isPointedInto: (id) => pointedInto.has(id),
    of(id, size, width) {
      // Of a run that was read only in part, any cell may yet be used.
      if (until < recording.length || size < TRIMMED.length) return size;
      const table = holders.get(id)?.id ?? -1;
      const count = (isArray[table] ? columns.get(table) : used.get(id)) ?? 0;
      if (width) {
        const rows = Math.ceil(count / width);
        return size / width - rows < TRIMMED.spare ? size : rows * width;
      }
      // A spare cell shows that a row goes on, but would make a board of 4 look like one of 5.
      const isTable = isArray[table] || columns.has(id);
      const shown = Math.max(FEWEST_CELLS, isTable ? count : count + 1);
      return size - shown < TRIMMED.spare ? size : shown;
    },
  };
}
