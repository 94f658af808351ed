import type { Snapshot } from '../../trace/timeline.ts';
import { isRef, type Value } from '../../trace/values.ts';
import { arrayOf, type Fields, itemsOf } from '../story/values.ts';
import type { GridMirror } from './grid-mirror.ts';
import { MAZE_EXITS } from './input.ts';
import type { Point } from './rules.ts';

const POINT_KEYS = [
  ['x', 'y'],
  [0, 1],
  ['col', 'row'],
  ['column', 'row'],
  ['c', 'r'],
];

/** A cell as a call's arguments, a record or a pair gives it. */
export function pointOf(fields: Pick<Fields, 'get'>): Point | null {
  for (const [across, down] of POINT_KEYS) {
    const x = fields.get(across);
    const y = x === undefined ? x : fields.get(down);
    if (Number.isInteger(x) && Number.isInteger(y)) return { x: Number(x), y: Number(y) };
  }
  return null;
}

export function cellOf(snapshot: Snapshot, item: Value): Point | null {
  return isRef(item) ? pointOf(snapshot.object(item)) : null;
}

/** Those in a list, else those drawn on the grid, else its bottom right cell. */
export function exitsOf(snapshot: Snapshot, list: Value, grid: GridMirror): Point[] {
  const array = arrayOf(snapshot, list);
  const items = array ? itemsOf(array, MAZE_EXITS.max) : [];
  const listed = items.flatMap((exit) => cellOf(snapshot, exit) ?? []);
  const known = listed.length > 0 ? listed : grid.find('exit').slice(0, MAZE_EXITS.max);
  if (known.length > 0 || grid.width === 0) return known;
  return [{ x: grid.width - 1, y: grid.cells.length - 1 }];
}
