import { follow, functionAt } from '../../../lib/arrays/paths.ts';
import { isText, objectIn } from '../../../lib/pointers/pointee.ts';
import type { Snapshot } from '../../../lib/trace/timeline.ts';
import type { HeapObject } from '../../../lib/trace/values.ts';
import { rowOf } from '../array/rows.ts';
import type { Aims, Run } from './aim.ts';
import { letterText } from './kinds.ts';
import type { Item } from './scene.ts';

const LONGEST_WORD = 200;

/** What the rows or the columns of a table stand for. */
export type AxisNames = ((index: number) => string | undefined) | undefined;

function textOf(letters: HeapObject): string {
  const cells = letters.entries(0, LONGEST_WORD).map(({ value }) => value);
  const end = cells.findIndex((cell) => typeof cell !== 'string' || cell === '\0');
  return cells.slice(0, end < 0 ? undefined : end).join('');
}

/** Where `i` indexes both a table's rows and a word, as in `word[i - 1]`, each row is a letter's. */
export function axesOf(
  { indexing }: Run,
  snapshot: Snapshot,
  { object: table, width }: Item,
  aims: Aims | undefined,
): AxisNames[] {
  if (!table || aims?.level === undefined) return [];
  const { level } = aims;
  const uses = [...(indexing.uses.get(functionAt(snapshot, level)) ?? [])].map(
    ([path, { pointers, table }]) => ({
      pointers: (width && table?.pointers) || pointers,
      value: follow(snapshot, level, path)?.value,
    }),
  );
  const own = uses.find(({ value }) => typeof value === 'object' && value?.ref === table.id);
  const sizes = width
    ? [Math.ceil(table.size / width), width]
    : [table.size, rowOf(snapshot, table, 0)?.size];
  return sizes.map((size, axis) => {
    for (const { value: held, pointers } of uses) {
      const letters = objectIn(snapshot, held);
      const value = letters && isText(letters) ? textOf(letters) : held;
      if (typeof value !== 'string') continue;
      // A C table is declared larger than any word.
      const spare = (size ?? 0) - value.length;
      if (spare < 0 || (spare > 1 && !letters)) continue;
      const shared = pointers.find(({ variable }) =>
        own?.pointers.some(
          (each) => each.variable === variable && each.axis === axis && each.offset === 0,
        ),
      );
      if (shared)
        return (index: number) =>
          value[index + shared.offset] && letterText(value[index + shared.offset]);
    }
    return undefined;
  });
}
