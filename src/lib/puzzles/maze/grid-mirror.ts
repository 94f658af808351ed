import type { Change, Snapshot } from '../../trace/timeline.ts';
import { isRef, type Value } from '../../trace/values.ts';
import { arrayOf, itemsOf } from '../story/values.ts';
import type { Point } from './rules.ts';
import { STRIDE } from './tile-log.ts';

export type Content = 'floor' | 'player' | 'wall' | 'visited' | 'exit' | 'junk';

export interface Write extends Point {
  readonly before: Content | undefined;
  readonly after: Content;
}

const BY_NUMBER: readonly Content[] = ['floor', 'player', 'wall', 'visited'];
const WHERE_ONE_IS_WALL: readonly Content[] = ['floor', 'wall', 'visited', 'visited'];
const BY_LETTER: readonly (readonly [string, Content])[] = [
  [' .', 'floor'],
  ['SP', 'player'],
  ['#%', 'wall'],
  ['*ovx+', 'visited'],
  ['EG', 'exit'],
];

/** A copy of what the program's grid means, kept up to date at the cost of what changes. */
export class GridMirror {
  cells: Content[][] = [];
  width = 0;
  /** Where each row's array stands: in more than one place if the program shares its rows. */
  rowsOf = new Map<number, number[]>();
  /** The row of every array that has ever been one. */
  readonly everyRow = new Map<number, number>();
  private numbers = BY_NUMBER;

  /** Reads the whole grid, and returns the cells that differ. Null if it is not an array. */
  reread(snapshot: Snapshot, grid: Value): Write[] | null {
    const array = arrayOf(snapshot, grid);
    if (!array) return null;
    this.rowsOf = new Map();
    const rows = itemsOf(array, STRIDE - 1).map((row, y): Value[] => {
      if (isRef(row)) {
        this.rowsOf.set(row.ref, [...(this.rowsOf.get(row.ref) ?? []), y]);
        this.everyRow.set(row.ref, y);
      }
      const cells = arrayOf(snapshot, row);
      if (cells) return itemsOf(cells, STRIDE - 1);
      return typeof row === 'string' ? row.slice(0, STRIDE - 1).split('') : [row];
    });
    const count = (value: number): number =>
      rows.reduce((total, row) => total + row.filter((cell) => cell === value).length, 0);
    if (count(1) > 2 && count(2) === 0) this.numbers = WHERE_ONE_IS_WALL;

    const old = this.cells;
    const writes: Write[] = [];
    this.width = Math.max(0, ...rows.map((row) => row.length));
    this.cells = rows.map((row, y) =>
      Array.from({ length: this.width }, (_, x) => {
        const after = x < row.length ? this.contentOf(row[x]) : 'junk';
        if (after !== old[y]?.[x]) writes.push({ x, y, before: old[y]?.[x], after });
        return after;
      }),
    );
    return writes;
  }

  /** Applies a step's changes to the rows. A write outside the grid has nothing `before` it. */
  update(changes: readonly Change[]): Write[] {
    const writes: Write[] = [];
    for (const { place, after: value } of changes) {
      if (place.kind !== 'cell') continue;
      for (const y of this.rowsOf.get(place.object) ?? []) {
        const x = Number(place.key);
        const before = this.cells[y][x];
        const after = this.contentOf(value);
        if (!Number.isInteger(x) || before === after) continue;
        if (before) this.cells[y][x] = after;
        writes.push({ x, y, before, after });
      }
    }
    return writes;
  }

  contentOf(value: Value): Content {
    if (typeof value === 'number') return this.numbers[value] ?? 'junk';
    if (typeof value === 'boolean') return value ? 'visited' : 'floor';
    if (typeof value !== 'string' || value.length !== 1) return 'junk';
    return BY_LETTER.find(([letters]) => letters.includes(value))?.[1] ?? 'junk';
  }

  find(content: Content): Point[] {
    return this.cells.flatMap((row, y) =>
      row.includes(content) ? row.flatMap((cell, x) => (cell === content ? [{ x, y }] : [])) : [],
    );
  }
}
