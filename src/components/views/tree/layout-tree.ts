import type { Size } from '../room.ts';
import type { Branch } from './fold-tree.ts';
import { messages } from './messages.ts';
import type { Tree } from './tree.ts';

export const FONT_SIZE = 12;
export const LINE_HEIGHT = 13;
export const CHARACTER_WIDTH = FONT_SIZE * 0.6;
export const MARGIN = 9;
export const GAP = 6;
/** Between two rows: with results on the edges, at a fork, and where a tree only goes on down. */
const ROW_GAPS = { results: 25, fork: 20, chain: 9 };

/** What is written in a node's box, and beside it once it has ended. */
export interface Label {
  readonly lines: readonly string[];
  readonly result: string;
  /** The room beside its box, which also sets that inside it. Without it, `GAP`. */
  readonly gap?: number;
}

export type Labeller = (id: number) => Label;

export interface Placed extends Label, Size {
  readonly branch: Branch;
  readonly parent: Placed | null;
  readonly level: number;
  /** The centre of its box. */
  x: number;
  y: number;
  /** Where its edges meet, across from the centre. */
  joint: number;
  /** The path to it from its parent. */
  edge: string;
  /** The middle of its result's baseline, from the centre. */
  resultAt: { x?: number; y: number };
}

export type Point = Pick<Placed, 'x' | 'y'>;

export interface Layout extends Size {
  /** Each node before its children, in reading order. */
  readonly nodes: readonly Placed[];
}

export type LayOut = (tree: Tree, roots: readonly Branch[], labelOf?: Labeller) => Layout;

/** A node with its size, and as yet no place. */
export function boxOf(
  tree: Tree,
  branch: Branch,
  parent: Placed | null,
  labelOf: Labeller = (id) => ({ lines: [tree.node(id).label], result: tree.node(id).result }),
): Placed {
  const { id, standsFor, folded } = branch;
  const label: Label = standsFor
    ? { lines: [messages.saved[standsFor](folded)], result: '' }
    : labelOf(id);
  const width = Math.round(Math.max(...label.lines.map(widthOf)) + 4 + (label.gap ?? GAP));
  const height = label.lines.length * LINE_HEIGHT + 7;
  const level = (parent?.level ?? -1) + 1;
  const place = { x: 0, y: 0, joint: 0, edge: '', resultAt: { y: -height / 2 - 5 } };
  return { ...label, ...place, branch, parent, level, width, height };
}

/** The letters of Chinese, Japanese and Korean, and emoji, are about two cells wide. */
export function widthOf(text: string): number {
  return text.replace(/[\u2e80-\ud7ff]/g, '..').length * CHARACTER_WIDTH;
}

/** The left and right edges of each level of a subtree. */
type Outline = [left: number, right: number][];

/** Packs subtrees as close as their outlines allow, each parent centred over its children. */
export const layoutTree: LayOut = (tree, roots, labelOf) => {
  const nodes: Placed[] = [];

  function placeRow(row: readonly Branch[], parent: Placed | null): Outline {
    const outline: Outline = [];
    const placed = row.map((branch) => {
      const node = boxOf(tree, branch, parent, labelOf);
      nodes.push(node);
      const half = Math.max(node.width, widthOf(node.result) + GAP, branch.folded ? 40 : 0) / 2;
      const own: Outline = [[-half, half], ...placeRow(branch.children, node)];
      outline.slice(0, own.length).forEach(([, right], level) => {
        node.x = Math.max(node.x, right + (node.gap ?? GAP) - own[level][0]);
      });
      own.forEach(([left, right], level) => {
        outline[level] = [outline[level]?.[0] ?? left + node.x, right + node.x];
      });
      return node;
    });
    const middle = (placed.at(-1)?.x ?? 0) / 2;
    for (const node of placed) node.x -= middle;
    return outline.map(([left, right]) => [left - middle, right - middle]);
  }

  const outline = placeRow(roots, null);
  const left = Math.min(0, ...outline.map((edges) => edges[0])) - MARGIN;
  const right = Math.max(0, ...outline.map((edges) => edges[1])) + MARGIN;

  let bottom = 0;
  let gap = 4;
  let hanging = 0;
  outline.forEach((_, level) => {
    const row = nodes.filter((node) => node.level === level);
    const hasResults = row.some(({ result }) => result);
    const top = bottom + (hasResults ? ROW_GAPS.results + (level ? hanging : -6) : gap);
    const height = Math.max(...row.map((node) => node.height));
    for (const node of row) {
      const { parent } = node;
      node.x += parent?.x ?? -left;
      node.y = top + height / 2;
      const bend = (bottom + top) / 2;
      if (parent) {
        node.edge = `M${parent.x} ${parent.y}V${bottom}C${parent.x} ${bend} ${node.x} ${bend} ${node.x} ${top}V${node.y}`;
      }
    }
    bottom = top + height;
    // The count of what is folded away hangs below its node.
    const hasFolds = row.some(({ branch }) => branch.folded && !branch.standsFor);
    const forks = hasFolds || row.some(({ branch }) => branch.children.length > 1);
    hanging = hasFolds ? 8 : 0;
    gap = forks ? ROW_GAPS.fork : ROW_GAPS.chain;
  });
  return { nodes, width: right - left, height: bottom + gap };
};
