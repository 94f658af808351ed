// Packs one scope's blocks: side by side on shelves, and short ones one under another beside a tall one.
import type { Size } from '../room.ts';
import type { PlacedBlock, Rect } from './arrange.ts';
import { TEXT_ADVANCE } from './measure.ts';

/** A block with those that it leads to. */
export interface Tree extends Size {
  readonly blocks: ReadonlyMap<string, PlacedBlock>;
  /** How far down a row's cells begin. */
  readonly cellsAt?: number;
  readonly isTable: boolean;
  readonly isPile: boolean;
}

type Column = Tree[];
type Shelf = Column[];

export const DOWN_GAP = 6;
const ACROSS_GAP = 18;
/** Room for arrows to pass: under a block, and beside one. */
export const ARROW_GAP = 16;
export const BRANCH_GAP = 40;
/** The least height for which blocks leave their usual order, or names their usual side. */
export const WORTH_SAVING = 28;
/** Cells that moved further than this would seem to have no name. */
const MOST_LINED_UP = 72;

const widthOf = (column: Column): number => Math.max(...column.map(({ width }) => width));
const heightOf = (column: Column): number =>
  column.reduce((sum, { height }) => sum + height + DOWN_GAP, -DOWN_GAP);

interface Packed {
  readonly spots: readonly (Tree & Rect)[];
  readonly shelves: number;
  readonly height: number;
}

/** The trees keep their order, unless a table that comes sooner could have the rows beside it. */
export function shelve(trees: readonly Tree[], room: number, hasArrows: boolean): Packed {
  const usual = inOrder(trees, room, hasArrows);
  const at = trees.findIndex(({ isTable }) => isTable);
  if (at < 2 || usual.shelves < 2 || hasArrows) return usual;
  const sooner = inOrder(trees.toSpliced(at, 1).toSpliced(1, 0, trees[at]), room, hasArrows);
  return sooner.height + WORTH_SAVING <= usual.height ? sooner : usual;
}

function inOrder(trees: readonly Tree[], room: number, hasArrows: boolean): Packed {
  const [across, down] = hasArrows ? [BRANCH_GAP, ARROW_GAP] : [ACROSS_GAP, DOWN_GAP];
  const endOf = (shelf: Shelf): number =>
    shelf.reduce((sum, column) => sum + widthOf(column) + across, 0);
  /** At least half of it must lie beside what is taller, or it might as well have a shelf. */
  const canTuck = (shelf: Shelf, column: Column, tree: Tree): boolean =>
    ![tree, ...column].some(({ isPile }) => isPile) &&
    heightOf(column) + tree.height / 2 <= Math.max(...shelf.map(heightOf)) &&
    endOf(shelf) - across + Math.max(0, tree.width - widthOf(column)) <= room;

  const shelves: Shelf[] = [];
  for (const [at, tree] of trees.entries()) {
    // If the last two are of about one width, as the halves of a merge are, they stay side by side.
    const next = trees[at + 1];
    const pair = next && at === trees.length - 2 ? tree.width + across + next.width : Infinity;
    const isTwin = pair <= room && Math.abs(next.width - tree.width) <= TEXT_ADVANCE;
    const shelf = shelves.find((each) => endOf(each) + (isTwin ? pair : tree.width) <= room);
    if (shelf) shelf.push([tree]);
    else shelves.push([[tree]]);
  }

  if (!hasArrows) {
    // What has a shelf to itself moves up, if there is a hole for it beside something tall.
    for (let at = 1; at < shelves.length; at++) {
      const [[tree], other] = shelves[at];
      const [column] = shelves
        .slice(0, at)
        .flatMap((each) => each.filter((own) => canTuck(each, own, tree)));
      if (other || !column) continue;
      column.push(tree);
      shelves.splice(at--, 1);
    }
    const alone = shelves.filter((shelf) => shelf.length === 1).map(([column]) => column);
    const lined = linedUp(alone.flat(), room);
    for (const column of alone) column.splice(0, 1, lined.shift() as Tree);
    for (const shelf of shelves.filter(({ length }) => length > 1)) {
      for (const [at, column] of shelf.entries())
        shelf[at] = linedUp(column, widthOf(column) + room - endOf(shelf) + across);
    }
  }

  const spots: (Tree & Rect)[] = [];
  let top = 0;
  for (const shelf of shelves) {
    // Rows that stand side by side have their cells on one line.
    const lift = Math.max(...shelf.map(([{ cellsAt }]) => cellsAt ?? 0));
    // Stacks stand on one floor.
    const floor = Math.max(...shelf.map(([{ isPile, height }]) => (isPile ? height : 0)));
    let [x, bottom] = [0, top];
    for (const column of shelf) {
      const [{ isPile, height, cellsAt = lift }] = column;
      let y = top + (isPile ? floor - height : lift - cellsAt);
      for (const tree of column) {
        spots.push({ ...tree, x, y });
        y += tree.height + down;
      }
      [x, bottom] = [x + widthOf(column) + across, Math.max(bottom, y)];
    }
    top = bottom;
  }
  return { spots, shelves: shelves.length, height: top };
}

/** Rows that stand one under another start at one place, so that their cells can be compared. */
function linedUp(trees: readonly Tree[], room: number): Tree[] {
  const rows = trees.map((tree) => {
    const [[key, placed], child] = tree.blocks;
    const { form, left, margin, heap } = placed.block;
    const isPlain = form === 'row' && left && !heap && placed.linked === placed.block;
    return isPlain && !child ? { key, placed, start: left + margin } : null;
  });
  const start = Math.max(...rows.map((row) => row?.start ?? 0));
  return trees.map((tree, at) => {
    const row = rows[at];
    const more = start - (row?.start ?? start);
    const width = tree.width + more;
    if (!row || more > MOST_LINED_UP || width > room) return tree;
    const block = { ...row.placed.block, left: row.placed.block.left + more, width };
    const placed = { ...row.placed, block, linked: block, width };
    return { ...tree, width, blocks: new Map([[row.key, placed]]) };
  });
}
