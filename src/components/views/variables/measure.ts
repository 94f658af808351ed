// The form and size of each block. Lengths are in pixels at the usual size of type, and
// variables.css draws to the same figures.
import { type Role, roleOf } from '../../../lib/arrays/end-use.ts';
import { type HeapTree, heapTree } from './heap-tree.ts';
import { ARROW_INSET, LABEL_ADVANCE, placeLabels } from './labels.ts';
import { messages } from './messages.ts';
import { MOST_LINKS } from './scene.ts';
import type { SlotSurvey } from './survey.ts';

/** How generously to draw. */
export interface Style {
  /** The height of a cell. */
  readonly cell: number;
  /** The most rows of a grid or a box. */
  readonly rows: number;
  readonly standsStacks: boolean;
  /** Names stand above their cells, even where there is room beside them. */
  readonly isHeaded?: boolean;
}

export interface Block {
  readonly form: 'row' | 'wrap' | 'pile' | 'grid' | 'box';
  readonly role: Role | null;
  readonly width: number;
  readonly height: number;
  /** Where its cells begin. Its names are beside them if `left` is not 0, and else above. */
  readonly left: number;
  readonly top: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
  readonly font: number;
  /** The most characters in a cell. */
  readonly length: number;
  /** And in a dictionary's key. */
  readonly keyLength: number;
  /** The most cells across, and rows down. */
  readonly across: number;
  readonly down: number;
  /** The width of the place past each end of a row, or of what stands before a row of a grid or box. */
  readonly margin: number;
  readonly indexHeight: number;
  /** The width of a box's keys, or of the numbers of a grid's rows. */
  readonly keyWidth: number;
  /** The tree of a row that is a heap, and its place in the block. */
  readonly heap?: HeapTree & { readonly x: number; readonly y: number; readonly font: number };
}

export const TITLE = 18;
export const LANE = 14;
export const ARROW = 8;
export const SWAP = 14;
export const BOX_HEAD = 21;
export const BOX_ROW = 24;
const CHOOSER = { width: 176, height: 28 };
const SMALLEST = 24;
/** With the gap between them, cells this wide are still `SMALLEST` apart, as things to press must be. */
const NARROWEST = 22;
/** The longest value in a node of a heap's tree, and the room between that tree and a row beside it. */
const HEAP = { length: 16, gap: 16 };
export const SMALL_FONT = 11;
/** The characters in a table's cell: as a rule, and where few columns leave room beside their margins. */
const GRID = { length: 14, longest: 24, margins: 110 };
/** The least that a whole table keeps for the places past the ends of its rows. */
const GRID_ENDS = 16;
/** The longest and the most lists that are written out on lines, and not as a table. */
const WRAPPED = { length: 16, count: 24 };
/** The place past each end of a row: as a rule, and where that alone would cut the row. */
const END = { usual: 14, least: 6 };
/** Some screens round a letter's 0.6 em up to a whole pixel. */
export const TEXT_ADVANCE = 8;
const INDEX_ADVANCE = 7;

const fontFor = (cell: number): number => (cell > 40 ? 18 : cell > 32 ? 16 : cell > 26 ? 14 : 13);
const widthFor = (cell: number, length: number, least = cell): number =>
  Math.max(least, Math.ceil(length * fontFor(cell) * 0.62) + 7);

function titleWidth({ nameLength, aliasLength }: SlotSurvey): number {
  // A name is a button, and so never narrower than a cell.
  const name = nameLength && Math.max(SMALLEST + 8, nameLength * LABEL_ADVANCE);
  return name + (aliasLength && aliasLength + 1) * LABEL_ADVANCE;
}

/** The width of a block's names beside it, or 0 if they must go above. */
function leftOf(slot: SlotSurvey, style: Style, spare: number): number {
  const length = Math.max(slot.nameLength, slot.aliasLength);
  const width = Math.ceil(length * LABEL_ADVANCE) + 8;
  return slot.isTarget || style.isHeaded || length > 20 || width > spare ? 0 : width;
}

/** Beside a cell, the names that point at it share a line. */
function widestLabel({ aims }: SlotSurvey, axis: number): number {
  const labels = [...aims.values()].flatMap((stood) =>
    placeLabels(
      stood.filter((aim) => aim.axis === axis),
      () => 0,
      0,
    ),
  );
  return Math.ceil(
    Math.max(0, ...labels.map(({ names }) => names.join(' ').length * LABEL_ADVANCE)),
  );
}

function longestName({ aims }: SlotSurvey): number {
  const names = [...aims.values()].flat().filter(({ axis }) => axis === 0);
  return Math.ceil(Math.max(0, ...names.map(({ name }) => name.length * LABEL_ADVANCE)));
}

/** Names that point at one row of a table or a box may take two lines. */
const twoLinesOfNames = (slot: SlotSurvey): number =>
  Math.min(widestLabel(slot, 0), Math.max(longestName(slot), 44));

function lanesFor(
  { aims }: SlotSurvey,
  axis: number,
  pitch: number,
  width: number,
  isCut = true,
): number {
  const labels = [...aims.values()].flatMap((stood) =>
    placeLabels(
      stood.filter((aim) => aim.axis === axis && (isCut || !aim.hasArrow)),
      (index) => (index + 1) * pitch,
      width,
      stood
        .filter(({ hasArrow }) => hasArrow && !isCut)
        .map(({ index }) => (index + 1.5) * pitch - 1 - ARROW_INSET),
    ),
  );
  return Math.max(0, ...labels.map(({ lane, names }) => lane + names.length));
}

const PLAIN = {
  keyLength: 1,
  left: 0,
  top: 0,
  across: 1,
  down: 1,
  margin: 0,
  indexHeight: 0,
  keyWidth: 0,
};

function row(slot: SlotSurvey, role: Role | null, style: Style, room: number): Block {
  const isKeyed = slot.shape === 'map' || slot.shape === 'record';
  const count = Math.max(1, slot.count);
  const isRoomy = style.cell > 26 && count * (widthFor(30, slot.valueLength) + 2) + 30 <= room;
  const length = Math.min(isRoomy ? slot.valueLength : slot.briefLength, 24);
  const keyLength = isKeyed ? slot.keyLength : String(count - 1).length;
  let margin = slot.isIndexed || role ? END.usual : 0;
  const sizes = [style.cell, 36, 30, 26, SMALLEST]
    // The largest type is for numbers and letters, and too loud for words.
    .filter((size) => size <= style.cell && (size <= 36 || length <= 3))
    .map((size) => [size, size]);
  // A letter is no button, so it may be narrower than a finger.
  if (slot.shape === 'string') sizes.push([SMALLEST, 17]);
  const widthOf = ([size, least]: number[]): number =>
    Math.max(widthFor(size, length, least), Math.ceil(keyLength * INDEX_ADVANCE) + 2);
  const lineOf = (size: number[]): number => count * (widthOf(size) + 2) + 2 * margin + 2;
  const size = sizes.find((size) => lineOf(size) <= room) ?? sizes[sizes.length - 1];
  const [cellHeight] = size;
  let [cellWidth, font] = [widthOf(size), fontFor(cellHeight)];
  if (lineOf(size) > room && !role) margin = Math.min(margin, END.least);
  // Long values are better in small type than out of view.
  const small = Math.ceil(
    Math.max(length * SMALL_FONT * 0.62 + 4, keyLength * INDEX_ADVANCE + 2, NARROWEST),
  );
  const isSqueezed = lineOf(size) > room && count * (small + 2) + 2 * margin + 2 <= room;
  if (isSqueezed) [cellWidth, font] = [small, length > 2 ? SMALL_FONT : font];
  const isCut = lineOf(size) > room && !isSqueezed;
  if (isCut) margin = END.usual;
  const across = isCut ? Math.max(1, Math.floor((room - 2 * margin - 2) / (cellWidth + 2))) : count;
  const least = Math.max(longestName(slot), role ? 80 : 44, isCut ? CHOOSER.width : 0);
  const line = Math.max(across * (cellWidth + 2) + 2 * margin + 2, Math.min(room, least));
  const left = leftOf(slot, style, room - line);
  const top = (left || !slot.nameLength ? 0 : TITLE) + (slot.isSwapped ? SWAP : 0);
  const isNumbered =
    slot.shape !== 'set' && (isCut || slot.isIndexed || (!role && style.cell > 26));
  const indexHeight = isKeyed || isNumbered ? LANE : 0;
  const crowded = isCut && slot.aims.size > 0 ? 1 : 0;
  // A queue of one has both its ends at one cell.
  const ends = role === 'stack' ? 1 : role ? 2 : 0;
  const lanes = Math.min(5, lanesFor(slot, 0, cellWidth + 2, line, isCut) + crowded + ends);
  const below = (lanes && ARROW + lanes * LANE) + (isCut ? CHOOSER.height : 0);
  return {
    ...{
      ...PLAIN,
      form: 'row',
      role,
      left,
      top,
      cellWidth,
      cellHeight,
      length,
      across,
      margin,
      indexHeight,
    },
    font,
    keyLength,
    width: Math.min(room, Math.max(left + line, left ? 0 : titleWidth(slot))),
    height: top + indexHeight + Math.max(cellHeight, slot.aliasLength && left ? 28 : 0) + below + 2,
  };
}

/** A heap's tree stands beside its row if there is room, and else under it. */
function heap(slot: SlotSurvey, root: number, style: Style, room: number): Block {
  const line = row(slot, null, style, room);
  const cell = Math.min(30, line.cellHeight);
  const node = { width: widthFor(cell, line.length), height: cell };
  const tree = heapTree(slot.count - root, node, room);
  if (!tree) return line;
  const isBeside = line.width + HEAP.gap + tree.width <= room;
  const under = Math.max(0, (line.width + line.left - tree.width) / 2);
  const [x, y] = isBeside
    ? [line.width + HEAP.gap, 0]
    : [Math.min(under, room - tree.width), line.height + 2];
  return {
    ...line,
    heap: { ...tree, x, y, font: fontFor(cell) },
    width: Math.max(line.width, x + tree.width),
    height: Math.max(line.height, y + tree.height),
  };
}

/** Short lists that a program only collects, such as a search's answers or a path's points, fill lines as words do. */
function wrap(slot: SlotSurvey, style: Style, room: number): Block {
  const { count, valueLength: length } = slot;
  const cellWidth = widthFor(SMALLEST, length);
  const abreast = Math.max(1, Math.min(count, Math.floor(room / (cellWidth + 2))));
  const down = Math.ceil(count / abreast);
  const line = Math.ceil(count / down) * (cellWidth + 2);
  const left = leftOf(slot, style, room - line);
  const top = left || !slot.nameLength ? 0 : TITLE;
  return {
    ...{ ...PLAIN, form: 'wrap', role: null, left, top, length, across: count, down },
    ...{ cellWidth, cellHeight: SMALLEST, font: 13 },
    width: Math.min(room, Math.max(left + line, left ? 0 : titleWidth(slot))),
    height: top + down * (SMALLEST + 2) + (slot.aliasLength && left ? 6 : 2),
  };
}

function pile(slot: SlotSurvey, style: Style, room: number): Block {
  const length = Math.max(1, Math.min(slot.valueLength, Math.floor((room - 70) / TEXT_ADVANCE)));
  const cellWidth = widthFor(SMALLEST, length, 44);
  const across = Math.max(2, slot.count);
  const label = widestLabel(slot, 0) + (messages.top.length + 1) * LABEL_ADVANCE + ARROW;
  const left = leftOf(slot, style, room - cellWidth - label - 12);
  const top = left ? 0 : TITLE;
  return {
    ...{
      ...PLAIN,
      form: 'pile',
      role: 'stack',
      left,
      top,
      cellWidth,
      cellHeight: SMALLEST,
      font: 13,
      length,
      across,
    },
    width: Math.min(room, Math.max(left + cellWidth + 12 + label, left ? 0 : titleWidth(slot))),
    height: top + across * (SMALLEST + 2) + 6,
  };
}

/** The room before a table's rows, for names of some width and the rows' numbers. */
const marginFor = (label: number, digits: number): number =>
  Math.ceil((label && label + ARROW + 2) + digits * INDEX_ADVANCE + 2);

/** Every column of a table in small type, if they fit so, with whole values if those do. */
function squeezed(slot: SlotSurvey, digits: number, room: number) {
  const margin = marginFor(longestName(slot), digits);
  const across = Math.max(1, slot.columns);
  const most = Math.floor((room - margin - GRID_ENDS) / across) - 1;
  const widthOf = (length: number): number => Math.max(SMALLEST, length * SMALL_FONT * 0.6 + 3);
  const length = [GRID.longest, GRID.length]
    .map((longest) => Math.min(slot.cellLength, longest))
    .find((each) => widthOf(each) <= most);
  if (length === undefined) return null;
  const cellWidth = Math.min(most, Math.ceil(widthOf(length)) + 4);
  return { margin, across, length, cellWidth, font: SMALL_FONT };
}

function grid(slot: SlotSurvey, style: Style, room: number): Block {
  const count = Math.max(1, slot.columns);
  const roomy = Math.floor((room - GRID.margins) / count / TEXT_ADVANCE) - 2;
  const digits = String(slot.count - 1).length + (slot.hasAxes ? 2 : 0);
  function sized(size: number) {
    const length = Math.min(slot.cellLength, Math.max(GRID.length, Math.min(GRID.longest, roomy)));
    const margin = marginFor(twoLinesOfNames(slot), digits);
    const cellWidth = Math.max(widthFor(size, length), String(count - 1).length * INDEX_ADVANCE);
    const across = Math.min(count, Math.floor((room - margin - 24) / (cellWidth + 1)));
    return { margin, across, length, cellWidth, font: fontFor(size) };
  }
  const fits = (size: number): boolean =>
    size <= style.cell && sized(size).across === count && slot.count <= style.rows;
  const cellHeight = [style.cell, 36, 30, 26].find(fits) ?? SMALLEST;
  // Long values are better in small type than cut short or out of view.
  const [usual, small] = [sized(cellHeight), squeezed(slot, digits, room)];
  const isCut = usual.length === GRID.length && (small?.length ?? 0) > usual.length;
  const cells = small && (usual.across < count || isCut) ? small : usual;
  const { margin, length, cellWidth, font } = cells;
  const across = Math.max(1, cells.across);
  // A window's field is about as tall as the row or two that it would hide.
  const down = Math.max(1, slot.count <= style.rows + 2 ? slot.count : style.rows);
  const choosers = Number(across < count) + Number(down < slot.count);
  const line = Math.max(
    margin + across * (cellWidth + 1) + 24,
    Math.min(room, choosers * CHOOSER.width),
  );
  const left = leftOf(slot, style, room - line);
  const lanes = Math.min(3, lanesFor(slot, 1, cellWidth + 1, line));
  const top = (left || !slot.nameLength ? 0 : TITLE) + (lanes && ARROW + lanes * LANE - 2);
  const indexHeight = slot.hasAxes ? 2 * LANE : LANE;
  const chooserLines = choosers * CHOOSER.width > room ? choosers : Math.sign(choosers);
  return {
    ...{
      ...PLAIN,
      form: 'grid',
      role: null,
      left,
      top,
      cellWidth,
      cellHeight,
      length,
      across,
      down,
      margin,
    },
    font,
    keyWidth: digits * INDEX_ADVANCE + 3,
    indexHeight,
    width: Math.min(room, Math.max(left + line, left ? 0 : titleWidth(slot))),
    height: top + indexHeight + down * (cellHeight + 1) + 4 + chooserLines * CHOOSER.height,
  };
}

export function box(slot: SlotSurvey, role: Role | null, style: Style, room: number): Block {
  const label = Math.max(twoLinesOfNames(slot), role ? 36 : 0);
  const margin = label && label + ARROW + 2;
  const keyWidth = slot.shape === 'set' ? 0 : Math.ceil(slot.keyLength * TEXT_ADVANCE) + 12;
  const spare = Math.floor((room - margin - keyWidth - 14) / TEXT_ADVANCE);
  const length = Math.max(4, Math.min(slot.valueLength, spare));
  const down = Math.max(1, Math.min(slot.count, slot.hasLinks ? MOST_LINKS : style.rows));
  const isCut = down < slot.count;
  const words = slot.typeName.split(' ').length;
  const head = titleWidth(slot) + (slot.typeName.length + words) * INDEX_ADVANCE + 18;
  const inner = Math.max(keyWidth + length * TEXT_ADVANCE + 14, head, isCut ? CHOOSER.width : 0);
  const width = Math.ceil(Math.min(room, margin + inner));
  return {
    ...{ ...PLAIN, form: 'box', role, width, length, down, margin, keyWidth },
    ...{ cellWidth: width - margin - keyWidth, cellHeight: BOX_ROW, font: 13 },
    keyLength: slot.keyLength,
    height: BOX_HEAD + down * BOX_ROW + 2 + (isCut ? CHOOSER.height : 0),
  };
}

/** How a slot is drawn when it has no arrows to send, which only a box can. */
export function blockFor(slot: SlotSurvey, style: Style, room: number): Block {
  const { shape, count, valueLength, keyLength } = slot;
  const role = shape === 'array' ? roleOf(slot.endUses) : null;
  if (!slot.isEverUnlinked || (slot.hasLinks && slot.asGrid + slot.asLine === 0))
    return box(slot, role, style, room);
  if (shape === 'array' && slot.heapRoot !== undefined && valueLength <= HEAP.length)
    return heap(slot, slot.heapRoot, style, room);
  const isTable =
    slot.asGrid > slot.asLine || [...slot.aims.values()].flat().some(({ axis }) => axis === 1);
  const uses = [...slot.endUses].join();
  const isCollected = !slot.isIndexed && (uses === 'addsLast' || (!uses && slot.columns === 2));
  if (isCollected && slot.columns > 0 && valueLength <= WRAPPED.length && count <= WRAPPED.count)
    return wrap(slot, style, room);
  if (shape === 'array' && isTable && slot.columns > 0 && !role) return grid(slot, style, room);
  if (role === 'stack' && style.standsStacks && count <= Math.min(10, style.rows))
    return pile(slot, style, room);
  const line = row(slot, role, style, room);
  const isWhole = line.across >= count && slot.briefLength <= line.length;
  if (shape === 'array' || shape === 'set' || shape === 'string') {
    return isWhole || valueLength <= 12 ? line : box(slot, role, style, room);
  }
  const isDictionary =
    shape === 'map'
      ? slot.isIndexed || count > 5
      : slot.typeName === 'Object' && (slot.isIndexed || count > 8);
  const isShort = valueLength <= 10 && keyLength <= 10;
  return isDictionary && isShort && (isWhole || count > 6) ? line : box(slot, role, style, room);
}
