import type { Size } from '../room.ts';
import { NO_NODE, type Tree } from './tree.ts';

const MARGIN = 10;
const TALLEST_ROW = 48;
/** Nodes closer than this, in pixels, are drawn as one. */
const GRAIN = { across: 2, down: 4 };

export interface OverviewLayout {
  readonly levels: number;
  /** The nodes that are drawn: one for each spot that any node falls on. */
  readonly drawn: readonly number[];
  pointOf(id: number): [x: number, y: number];
  /** The edge to a node, from the nearest ancestor that can be told from it. */
  edgeTo(id: number): { readonly from: number; readonly path: string };
}

/** A tree of any size in a given room. Each leaf has an equal share of the width. */
export function layoutOverview(tree: Tree, room: Size): OverviewLayout {
  const { size } = tree;
  // These are indexed by id + 1, to leave room for NO_NODE.
  const leaves = new Int32Array(size + 1);
  const levels = new Int32Array(size + 1);
  const starts = new Int32Array(size + 1);
  const taken = new Int32Array(size + 1);
  for (let id = size - 1; id >= 0; id--) {
    leaves[id + 1] ||= 1;
    leaves[tree.parent(id) + 1] += leaves[id + 1];
  }
  let deepest = 1;
  for (let id = 0; id < size; id++) {
    const parent = tree.parent(id) + 1;
    levels[id + 1] = levels[parent] + 1;
    deepest = Math.max(deepest, levels[id + 1]);
    starts[id + 1] = starts[parent] + taken[parent];
    taken[parent] += leaves[id + 1];
  }

  const across = (room.width - 2 * MARGIN) / leaves[0];
  const down = Math.min(TALLEST_ROW, (room.height - 2 * MARGIN) / Math.max(1, deepest - 1));
  const xOf = (id: number): number => MARGIN + (starts[id + 1] + leaves[id + 1] / 2) * across;
  const yOf = (id: number): number => MARGIN + (levels[id + 1] - 1) * down;
  const rowOf = (id: number): number => Math.floor(yOf(id) / GRAIN.down);

  const above = new Int32Array(size);
  const columns = Math.ceil(room.width / GRAIN.across) + 1;
  const isTaken = new Uint8Array(columns * (Math.ceil(room.height / GRAIN.down) + 1));
  const drawn: number[] = [];
  for (let id = 0; id < size; id++) {
    const parent = tree.parent(id);
    above[id] = parent !== NO_NODE && rowOf(parent) === rowOf(id) ? above[parent] : parent;
    const spot = rowOf(id) * columns + Math.floor(xOf(id) / GRAIN.across);
    if (!isTaken[spot]) drawn.push(id);
    isTaken[spot] = 1;
  }

  const pointOf = (id: number): [number, number] => [Math.round(xOf(id)), Math.round(yOf(id))];
  return {
    levels: deepest,
    drawn,
    pointOf,
    edgeTo(id) {
      const from = above[id];
      return { from, path: `M${pointOf(from === NO_NODE ? id : from)}L${pointOf(id)}` };
    },
  };
}
