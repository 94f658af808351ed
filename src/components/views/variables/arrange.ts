// Gives each scope and each slot a place. Scopes that are never on the stack together share theirs.
import type { Size } from '../room.ts';
import { columnsOf } from './kinds.ts';
import { type Block, blockFor, box, type Style, TEXT_ADVANCE } from './measure.ts';
import { messages } from './messages.ts';
import { TOP_LEVEL } from './scopes.ts';
import type { ScopeSurvey, SlotSurvey, Survey } from './survey.ts';

export interface Rect extends Size {
  readonly x: number;
  readonly y: number;
}

export interface PlacedBlock extends Rect {
  readonly block: Block;
  /** How it is drawn at the steps when it sends arrows. */
  readonly linked: Block;
}

export interface Section extends Rect {
  /** Without blocks, it is shown only while it runs, in room that others share. */
  readonly isLasting: boolean;
  readonly nameWidth: number;
  /** These two are measured from the section's own corner. */
  readonly chips: ReadonlyMap<string, Rect>;
  readonly blocks: ReadonlyMap<string, PlacedBlock>;
}

export interface Arrangement extends Size {
  readonly sections: ReadonlyMap<string, Section>;
}

export const LINE = 24;
/** Boxes that lead further down than this come after the rest of their scope. */
export const TALL = 560;
const INDENT = 14;
const ACROSS_GAP = 18;
const DOWN_GAP = 6;
/** Room for arrows to pass. */
const ARROW_GAP = 16;
const BRANCH_GAP = 40;

/** `units` are the scopes whose variables are shown, and the root slots that are; all, if null. */
export function arrange(
  survey: Survey,
  style: Style,
  width: number,
  units: ReadonlySet<string> | null,
): Arrangement {
  const slots = [...survey.slots.values()].filter(({ root }) => units?.has(root) ?? true);
  const sections = new Map<string, Section>();
  const scopes = [...survey.scopes.values()];
  const owns = ({ key }: ScopeSurvey): boolean =>
    key === TOP_LEVEL || slots.some(({ scope }) => scope === key);
  scopes.sort((a, b) => Number(owns(b)) - Number(owns(a)) || a.rank - b.rank);
  for (const scope of scopes) {
    const own = slots.filter((slot) => slot.scope === scope.key);
    const hasChips = (units?.has(scope.key) ?? true) && scope.chips.size > 0;
    if (own.length === 0 && !hasChips) continue;
    const above = [...sections].filter(
      ([key, { isLasting }]) => isLasting && scope.seenWith.has(key),
    );
    const y = Math.max(0, ...above.map(([, { y, height }]) => y + height + DOWN_GAP));
    sections.set(scope.key, {
      ...fill(scope, hasChips, own, style, width),
      x: 0,
      y,
      isLasting: owns(scope),
    });
  }
  const all = [...sections.values()];
  return {
    sections,
    width: Math.max(0, ...all.map(({ width }) => width)),
    height: Math.max(0, ...all.map(({ y, height }) => y + height)),
  };
}

function fill(
  scope: ScopeSurvey,
  hasChips: boolean,
  slots: readonly SlotSurvey[],
  style: Style,
  room: number,
) {
  const nameWidth = Math.min(
    room,
    Math.ceil(columnsOf(scope.name || messages.topLevel) * TEXT_ADVANCE) + 16,
  );
  const chips = new Map<string, Rect>();
  let [x, y, width] = [nameWidth + 8, 0, nameWidth];
  for (const [name, length] of hasChips ? scope.chips : []) {
    const own = Math.min(
      room - INDENT,
      Math.ceil((columnsOf(name) + 1) * TEXT_ADVANCE + Math.max(LINE, length * TEXT_ADVANCE + 6)),
    );
    if (x + own > room) [x, y] = [INDENT, y + LINE];
    chips.set(name, { x, y, width: own, height: LINE });
    width = Math.max(width, x + own);
    x += own + 6;
  }

  const blocks = new Map<string, PlacedBlock>();
  const hasArrows = slots.some(({ hasLinks, isTarget }) => hasLinks || isTarget);
  const gap = hasArrows ? ARROW_GAP : DOWN_GAP;
  let bottom = y + LINE;
  y = bottom + (hasArrows ? 10 : 2);
  const trees = slots
    .filter(({ parent }) => parent === null)
    .sort((a, b) => a.rank - b.rank)
    .map((root) => growTree(root, slots, style, room - INDENT - (hasArrows ? ARROW_GAP : 0)))
    .sort((a, b) => Number(a.height > TALL) - Number(b.height > TALL));
  for (const shelf of shelve(trees, room - INDENT, hasArrows ? BRANCH_GAP : ACROSS_GAP)) {
    // Rows that stand side by side have their cells on one line.
    const lift = Math.max(...shelf.map(({ cellsAt }) => cellsAt ?? 0));
    for (const tree of shelf) {
      const top = y + lift - (tree.cellsAt ?? lift);
      for (const [key, placed] of tree.blocks) {
        blocks.set(key, { ...placed, x: placed.x + tree.x + INDENT, y: placed.y + top });
      }
      width = Math.max(width, INDENT + tree.x + tree.width);
      bottom = Math.max(bottom, top + tree.height);
    }
    y = bottom + gap;
  }
  return { nameWidth, chips, blocks, width, height: bottom + (hasArrows ? 8 : 0) };
}

interface Tree extends Size {
  readonly blocks: ReadonlyMap<string, PlacedBlock>;
  /** How far down a row's cells begin. */
  readonly cellsAt?: number;
}

/** Each tree goes on the first shelf that has room for it. */
function shelve(trees: readonly Tree[], room: number, gap: number): (Tree & { x: number })[][] {
  const shelves: (Tree & { x: number })[][] = [];
  const endOf = (shelf: (typeof shelves)[number]): number =>
    Math.max(...shelf.map(({ x, width }) => x + width)) + gap;
  for (const [at, tree] of trees.entries()) {
    // If the last two are of about one width, as the halves of a merge are, they stay side by side.
    const next = trees[at + 1];
    const pair = next && at === trees.length - 2 ? tree.width + gap + next.width : Infinity;
    const isTwin = pair <= room && Math.abs(next.width - tree.width) <= TEXT_ADVANCE;
    const shelf = shelves.find((each) => endOf(each) + (isTwin ? pair : tree.width) <= room);
    if (shelf) shelf.push({ ...tree, x: endOf(shelf) });
    else shelves.push([{ ...tree, x: 0 }]);
  }
  return shelves;
}

/** A block with those that it leads to, on its right if there is room and else below it. */
function growTree(
  slot: SlotSurvey,
  slots: readonly SlotSurvey[],
  style: Style,
  room: number,
): Tree {
  const block = blockFor(slot, style, room);
  const linked = slot.hasLinks ? box(slot, block.role, style, room) : block;
  const own = {
    width: Math.max(block.width, linked.width),
    height: Math.max(block.height, linked.height),
  };
  const blocks = new Map([[slot.key, { ...own, x: 0, y: 0, block, linked }]]);
  const children = slots.filter(({ parent }) => parent === slot.key);
  const spare = room - own.width - BRANCH_GAP;
  const isBeside =
    spare > 300 || children.every((child) => blockFor(child, style, room).width <= spare);
  const x = isBeside ? own.width + BRANCH_GAP : room > 240 ? 20 : 0;
  let { width, height } = own;
  let y = isBeside ? 0 : height + ARROW_GAP;
  for (const child of children) {
    const tree = growTree(child, slots, style, room - x);
    for (const [key, placed] of tree.blocks)
      blocks.set(key, { ...placed, x: placed.x + x, y: placed.y + y });
    width = Math.max(width, x + tree.width);
    height = Math.max(height, y + tree.height);
    y += tree.height + ARROW_GAP;
  }
  const cellsAt = block.form === 'row' ? block.top + block.indexHeight : undefined;
  return { blocks, width, height, cellsAt };
}
