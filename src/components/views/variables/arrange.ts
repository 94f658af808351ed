// Gives each scope and each slot a place. Scopes that are never on the stack together share theirs.
import type { Size } from '../room.ts';
import { columnsOf } from './kinds.ts';
import { type Block, blockFor, box, type Style, TEXT_ADVANCE } from './measure.ts';
import { messages } from './messages.ts';
import { TOP_LEVEL } from './scopes.ts';
import { ARROW_GAP, BRANCH_GAP, DOWN_GAP, shelve, type Tree, WORTH_SAVING } from './shelves.ts';
import { isQueue, type ScopeSurvey, type SlotSurvey, type Survey } from './survey.ts';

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
  /** The scopes that it stands under, if it only ever comes after them on the stack. */
  readonly callers: readonly string[] | null;
  readonly nameWidth: number;
  /** The height of its name and its lines of plain variables. */
  readonly headHeight: number;
  /** Its height while another scope is on the stack. A result that only comes later takes no room then. */
  heightWith(scope: string): number;
  /** These two are measured from the section's own corner. */
  readonly chips: ReadonlyMap<string, Rect>;
  readonly blocks: ReadonlyMap<string, PlacedBlock>;
}

export interface Arrangement extends Size {
  readonly sections: ReadonlyMap<string, Section>;
}

export const LINE = 24;
/** The height of a scope's name and a row of cells. */
export const WORTH_SEEING = 72;
/** Boxes that lead further down than this come after the rest of their scope. */
export const TALL = 560;
/** Arrows that come round to a block's left side must keep off the scope's rule. */
const INDENT = { usual: 14, withArrows: 22 };
/** With the panel's padding, room for an arrow to pass on the right. */
const RIGHT_LANE = 6;
const CHIP_LANE = 22;
const SELDOM_THERE = 0.1;
/** Under a scope, room for an arrow to leave its last line. */
export const ARROW_FOOT = 10;
const SHORT_BRANCH_GAP = 22;

export const chipNameWidth = (name: string): number => (columnsOf(name) + 1) * TEXT_ADVANCE;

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
  // If one level of a recursion has a lasting place, all do, or its values would pass for theirs.
  const owners = new Set(slots.map(({ scope }) => survey.scopes.get(scope)?.name));
  for (const { key, name, isPointedAt } of scopes)
    if (isPointedAt && (units?.has(key) ?? true)) owners.add(name);
  const owns = ({ key, name }: ScopeSurvey): boolean => key === TOP_LEVEL || owners.has(name);
  scopes.sort((a, b) => Number(owns(b)) - Number(owns(a)) || a.rank - b.rank);
  for (const scope of scopes) {
    const own = slots.filter((slot) => slot.scope === scope.key);
    const hasChips = (units?.has(scope.key) ?? true) && scope.chips.size > 0;
    if (!owners.has(scope.name) && !hasChips) continue;
    const above = [...sections].filter(
      ([key, { isLasting }]) => isLasting && scope.seenWith.has(key),
    );
    const y = Math.max(
      0,
      ...above.map(([, { y, heightWith }]) => y + heightWith(scope.key) + DOWN_GAP),
    );
    sections.set(scope.key, {
      ...lowerOf(scope, hasChips, own, style, width),
      x: 0,
      y,
      isLasting: owns(scope),
      callers: above.every(([key]) => (survey.scopes.get(key)?.rank ?? 0) < scope.rank)
        ? above.map(([key]) => key)
        : null,
    });
  }
  const all = [...sections.values()];
  return {
    sections,
    width: Math.max(0, ...all.map(({ width }) => width)),
    height: Math.max(0, ...all.map(({ y, height }) => y + height)),
  };
}

/** Fills lines with chips, after the scope's name. `y` is the last line's, and `lane` the room under it. */
function placeChips(scope: ScopeSurvey, names: readonly string[], nameWidth: number, room: number) {
  const chips = new Map<string, Rect>();
  const [indent, gap] = scope.arrowed.size > 0 ? [INDENT.withArrows, 12] : [INDENT.usual, 6];
  let [x, y, width, lane] = [nameWidth + 8, 0, nameWidth, 0];
  for (const name of names) {
    const length = scope.chips.get(name) ?? 0;
    const own = Math.min(
      room - INDENT.usual,
      Math.ceil(chipNameWidth(name) + Math.max(LINE, length * TEXT_ADVANCE + 6)),
    );
    if (x + own > room) [x, y, lane] = [indent, y + LINE + lane, 0];
    if (scope.arrowed.has(name)) lane = CHIP_LANE;
    chips.set(name, { x, y, width: own, height: LINE });
    width = Math.max(width, x + own);
    x += own + gap;
  }
  return { chips, y, width, lane };
}

/** Names go above their blocks, if that lets blocks stand side by side and saves a row's height. */
function lowerOf(...[scope, hasChips, slots, style, room]: Parameters<typeof fill>) {
  const usual = fill(scope, hasChips, slots, style, room);
  if (usual.shelves < 2) return usual;
  const headed = fill(scope, hasChips, slots, { ...style, isHeaded: true }, room);
  return headed.height + WORTH_SAVING <= usual.height ? headed : usual;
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
  const hasArrows =
    (hasChips && scope.arrowed.size > 0) ||
    slots.some(({ hasLinks, isTarget, isPointedAt }) => hasLinks || isTarget || isPointedAt);
  const indent = hasArrows ? INDENT.withArrows : INDENT.usual;
  // A chip that is mostly away, as a tag, would leave a hole among the rest.
  const rankOf = (name: string): number =>
    Number((scope.valued.get(name) ?? 0) <= SELDOM_THERE * scope.steps);
  const names = hasChips ? [...scope.chips.keys()].sort((a, b) => rankOf(a) - rankOf(b)) : [];
  // Each line with a pointer on it needs a lane for arrows, so pointers go last if that saves much.
  const hasArrow = (name: string): number => Number(scope.arrowed.has(name));
  const [usual, grouped] = [names, names.toSorted((a, b) => hasArrow(a) - hasArrow(b))].map(
    (order) => placeChips(scope, order, nameWidth, room),
  );
  const lines = grouped.y + CHIP_LANE < usual.y ? grouped : usual;
  const { chips, lane } = lines;
  let { y, width } = lines;

  const blocks = new Map<string, PlacedBlock>();
  const head = y + LINE;
  let bottom = head;
  y =
    bottom +
    (lane || slots.some(({ isPointedAt }) => isPointedAt) ? ARROW_GAP : hasArrows ? 10 : 2);
  const roots = slots.filter(({ parent }) => parent === null);
  const queues = roots.filter(isQueue);
  // A queue drives its search, so it is the last thing that a short screen should cut off. Two are
  // the halves of a merge, which follow the array that they came from.
  const leads = (slot: SlotSurvey): number => Number(queues.length === 1 && slot === queues[0]);
  const trees = roots
    .sort((a, b) => leads(b) - leads(a) || a.rank - b.rank)
    .map((root) => growTree(root, slots, style, room - indent - (hasArrows ? RIGHT_LANE : 0)))
    .sort((a, b) => Number(a.height > TALL) - Number(b.height > TALL));
  // Two tables come first, or a short row could keep them from standing side by side.
  if (trees.filter(({ isTable }) => isTable).length > 1)
    trees.sort((a, b) => Number(b.isTable) - Number(a.isTable));
  const { spots, shelves } = shelve(trees, room - indent, hasArrows);
  for (const spot of spots) {
    for (const [key, placed] of spot.blocks)
      blocks.set(key, { ...placed, x: placed.x + spot.x + indent, y: placed.y + spot.y + y });
    width = Math.max(width, indent + spot.x + spot.width);
    bottom = Math.max(bottom, y + spot.y + spot.height);
  }
  const foot = lane ? ARROW_FOOT : hasArrows ? 8 : 0;
  function heightWith(other: string): number {
    const placed = slots.flatMap(
      ({ key, seenWith }) => (seenWith.has(other) && blocks.get(key)) || [],
    );
    return Math.max(head, ...placed.map(({ y, height }) => y + height)) + foot;
  }
  const size = { width, height: bottom + foot, shelves };
  return { ...size, nameWidth, headHeight: head, chips, blocks, heightWith };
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
  const gap = [BRANCH_GAP, SHORT_BRANCH_GAP].find((each) => {
    const spare = room - own.width - each;
    return spare > 300 || children.every((child) => blockFor(child, style, room).width <= spare);
  });
  const x = gap ? own.width + gap : room > 240 ? 20 : 0;
  let { width, height } = own;
  let y = gap ? 0 : height + ARROW_GAP;
  for (const child of children) {
    const tree = growTree(child, slots, style, room - x);
    for (const [key, placed] of tree.blocks)
      blocks.set(key, { ...placed, x: placed.x + x, y: placed.y + y });
    width = Math.max(width, x + tree.width);
    height = Math.max(height, y + tree.height);
    y += tree.height + ARROW_GAP;
  }
  const cellsAt = block.form === 'row' ? block.top + block.indexHeight : undefined;
  return {
    blocks,
    width,
    height,
    cellsAt,
    isTable: block.form === 'grid',
    isPile: block.form === 'pile',
  };
}
