// Shares the panel between the picture of lists, trees and graphs, and the sheet of all the rest.
import type { Manner } from '../../../lib/shapes/layout/fit.ts';
import { TIGHTENED } from '../fit.ts';
import type { Option, Size } from '../room.ts';
import { type Arrangement, arrange, LINE, type Rect, WORTH_SEEING } from './arrange.ts';
import { SMALL_FONT } from './measure.ts';
import { EASY, type Plan, planSheet, stepHeights, TIGHT, withMainTable } from './plan.ts';
import type { Reading, Study } from './study.ts';
import { isWorkedTable, type Survey } from './survey.ts';

/** The picture's size within a width and a height. */
export type PictureSize = (width?: number, manner?: Manner, height?: number) => Size | null;

export interface Shares {
  readonly picture: Rect | null;
  readonly sheet: Rect;
  readonly plan: Plan;
}

const PADDING = 8;
const GAP = 10;
const SIDE_WIDTHS = [170, 220, 280, 340];
const WIDTHS = [240, 280, 320, 380, 460, 560, 700, 900];
const WIDEST = WIDTHS[WIDTHS.length - 1];
const SCROLL_BAR = 12;
const TALLEST = 440;
const ORDINARY_COLUMNS = 16;
const SHORT_ROW = 10;
/** A window with this many columns shows how a large table is being filled. */
const AMPLE_COLUMNS = 24;
const LEAST_ENTRY = 16;
/** The worth of a sheet that shows only what is often used, what each step uses and the main table, only the former, or less. */
const PART_MERITS = { busy: 0.65, tabled: 0.6, step: 0.35, table: 0.9, nodes: 0.25 };
/** A table, a heap or linked nodes are what their program is about, and count for more than rows. */
const PICTURE_GAIN = 1.4;
/** In a narrow panel, nodes may be drawn at their smallest, for this share of their worth. */
const LOW_MERIT = 0.75;
const NARROW_SHEET = 380;
/** The least window on nodes, with its buttons and its key. */
const LEAST_PICTURE = 142;
/** What a table keeps of its worth in small type. */
const SMALL_TYPE = 0.75;
/** The share of a run's steps that is too small to plan for. */
const SELDOM = 0.05;

export function shareRoom(study: Study, panel: Size, pictureSize: PictureSize): Shares {
  const room = { x: PADDING, y: 2, width: panel.width - 2 * PADDING, height: panel.height - 6 };
  const natural = pictureSize();
  if (!natural) return { picture: null, sheet: room, plan: planSheet(study, room) };

  const least = (width: number): Size => arrange(study.folded.survey, TIGHT, width, null);
  // Several pictures are wide and low, or narrow and tall, as their room allows.
  const sizeIn = (width: number): Size => pictureSize(width, 'loose') ?? natural;
  function scaleIn(width: number, height: number): number {
    const isWhole = (pictureSize(width, 'low')?.height ?? Infinity) <= height;
    const scale = Math.min(1, width / sizeIn(width).width, height / sizeIn(width).height);
    return Math.max(scale, isWhole ? LOW_MERIT : 0);
  }
  const below = Math.min(least(room.width).height, room.height * 0.45);
  let best = {
    side: 0,
    score:
      scaleIn(room.width, room.height - below - GAP) * (below < least(room.width).height ? 0.8 : 1),
  };
  for (const side of SIDE_WIDTHS.filter((side) => side < room.width * 0.56 && room.width > 420)) {
    const fits = least(side).height <= room.height;
    const whole = shareInView(study.folded.survey, arrange(study.folded.survey, TIGHT, side, null));
    const score = scaleIn(room.width - side - GAP, room.height) * (fits ? 1 : 0.7) * whole;
    if (score > best.score) best = { side, score };
  }

  let picture: Rect;
  let sheet: Rect;
  if (best.side) {
    const width = Math.max(best.side, Math.min(room.width * 0.5, room.width - natural.width - GAP));
    picture = { ...room, width: room.width - width - GAP };
    sheet = { ...room, x: room.x + room.width - width, width };
  } else {
    // The picture tightens for the sheet, but is cut only if the sheet would have next to nothing.
    // One that is too wide to be whole may still have all its levels in view.
    const tight = pictureSize(room.width)?.height ?? Infinity;
    const lowest =
      pictureSize(room.width, 'low')?.height ??
      (tight + GAP + WORTH_SEEING <= room.height ? tight : undefined);
    const left = room.height - (lowest ?? 0) - GAP;
    const most = left >= 2 * LINE ? left : Math.max(left, Math.min(below, WORTH_SEEING));
    const kept = lowest === undefined ? below : Math.min(least(room.width).height, most);
    const spare = room.height - (kept && kept + GAP);
    // Plain variables are in the stack too, so they go out of view before a node does.
    const isCut =
      spare < (lowest ?? sizeIn(room.width).height * TIGHTENED) &&
      study.folded.survey.slots.size === 0;
    const height = Math.min(
      isCut
        ? room.height
        : Math.max(spare, Math.min(room.height, lowest ?? Infinity, LEAST_PICTURE)),
      tight,
    );
    // A graph that must be lower than it would like may turn on its side, and need less still.
    const needed = pictureSize(room.width, undefined, height)?.height ?? height;
    picture = { ...room, height: Math.min(height, needed) };
    const taken = picture.height + GAP;
    sheet = { ...room, y: room.y + taken, height: Math.max(kept, room.height - taken) };
  }
  return { picture, sheet, plan: planSheet(study, sheet) };
}

/** The sizes in which all of a run would be drawn, from easy to tight. */
export function roomWanted(study: Study, pictureSize: PictureSize): Option[] {
  const { byLevel, folded } = study;
  const ways = [
    ...(byLevel ? [{ reading: byLevel, style: { ...EASY, cell: 26 }, merit: 1 }] : []),
    { reading: folded, style: EASY, merit: byLevel ? 0.85 : 1 },
    { reading: folded, style: TIGHT, merit: 0.8 },
  ];
  const slots = [...folded.survey.slots.values()];
  const hasPicture = slots.some((slot) => isWorkedTable(slot) || slot.heapRoot !== undefined);
  const nodes = pictureSize();
  const gain = hasPicture || nodes ? PICTURE_GAIN : 1;
  const padded = (width: number, height: number, merit: number): Option => ({
    width: Math.ceil(Math.max(width, 200)) + 2 * PADDING + SCROLL_BAR,
    height: Math.ceil(height) + 8,
    merit: merit * gain,
  });
  // A sheet that would be cut short is worth much less if a wider one would not.
  const widest = arrange(folded.survey, TIGHT, WIDEST, null);
  const shareDown = (height: number): number =>
    Math.min(1, TALLEST / height) ** 0.3 * Math.min(1, Math.max(TALLEST, widest.height) / height);
  const narrowest = narrowestWhole(pictureSize);
  const wholes = ways.flatMap(({ reading, style, merit }) =>
    WIDTHS.flatMap((width) => {
      const sheet = arrange(reading.survey, style, width, null);
      const worth = merit * shareInView(reading.survey, sheet) * shareDown(sheet.height);
      const height = Math.min(sheet.height, TALLEST);
      const most = Math.max(width, sheet.width);
      const [above, beside] = [pictureSize(most), pictureSize(most, 'loose')];
      if (!above || !beside) return padded(sheet.width, height, worth);
      const natural = Math.min(beside.width, WIDEST);
      const across = Math.max(sheet.width, Math.min(natural, width));
      const stacked = padded(
        across,
        height + above.height + GAP,
        worth * (across / Math.max(across, natural)) ** 0.7,
      );
      const side = SIDE_WIDTHS.find((side) => side >= sheet.width);
      const low = style === TIGHT && width <= NARROW_SHEET && pictureSize(most, 'low');
      return [
        stacked,
        // Several pictures may stand abreast or one under another.
        ...(side ? [beside, nodes ?? beside] : []).map((picture) =>
          padded(
            Math.min(picture.width, WIDEST) + (side ?? 0) + GAP,
            Math.max(height, picture.height),
            worth,
          ),
        ),
        side && narrowest
          ? padded(
              narrowest.width + side + GAP,
              Math.max(height, narrowest.height),
              worth * LOW_MERIT,
            )
          : [],
        low
          ? padded(Math.max(sheet.width, low.width), height + low.height + GAP, worth * LOW_MERIT)
          : [],
      ].flat();
    }),
  );
  // Data too large for any form to show well has no less need of room.
  const lift = Math.max(1, gain / Math.max(...wholes.map(({ merit = 1 }) => merit)));
  const lifted = (option: Option): Option => ({ ...option, merit: (option.merit ?? 1) * lift });
  const busy = busyUnits(folded);
  // A table with its words along its sides loses nothing if they are out of view.
  const busyMerit = slots.some(({ hasAxes }) => hasAxes) ? PART_MERITS.table : PART_MERITS.busy;
  const tabled = withMainTable(folded);
  const parts = WIDTHS.flatMap((width) => {
    // Under nodes, only arrays and boxes are worth giving up, and only in a narrow panel.
    const low = slots.length > 0 && width <= NARROW_SHEET && pictureSize(width, 'low');
    if (nodes && !low) return [];
    const sheet = arrange(folded.survey, TIGHT, width, busy);
    const usual = usualHeight(folded, width);
    const whole = shareInView(folded.survey, sheet);
    if (low) {
      const across = Math.max(sheet.width, low.width);
      const each = padded(across, usual + low.height + GAP, PART_MERITS.step * whole);
      if (each.height <= TALLEST) return each;
      // Whole nodes over a sheet that scrolls are better than a window on both.
      return [each, padded(across, WORTH_SEEING + low.height + GAP, PART_MERITS.nodes * whole)];
    }
    return [
      padded(sheet.width, sheet.height, busyMerit * whole),
      padded(sheet.width, usual, PART_MERITS.step * whole),
      ...(tabled
        ? [padded(sheet.width, usualHeight(tabled, width), PART_MERITS.tabled * whole)]
        : []),
    ];
  });
  return [...wholes, ...parts.map((part) => ({ ...part, isPart: true }))].map(lifted);
}

/** The picture at its smallest, in the first width that holds all of it. */
function narrowestWhole(pictureSize: PictureSize): Size | null {
  for (const width of WIDTHS) {
    const size = pictureSize(width, 'low');
    if (size) return size;
  }
  return null;
}

/** The height that is enough for all but a few steps. */
function usualHeight(reading: Reading, width: number): number {
  const heights = stepHeights(reading, TIGHT, width);
  return heights[Math.floor(heights.length * (1 - SELDOM))] ?? 0;
}

/** The scopes and root slots that more than a few steps need. */
function busyUnits({ needs }: Reading): Set<string> {
  const counts = new Map<string, number>();
  for (const unit of needs.flatMap(({ must }) => must))
    counts.set(unit, (counts.get(unit) ?? 0) + 1);
  return new Set(
    [...counts].flatMap(([unit, count]) => (count > needs.length * SELDOM ? [unit] : [])),
  );
}

/** 1 if every row is whole and in its usual type, and less the more of one is out of its window. */
function shareInView({ slots }: Survey, { sections }: Arrangement): number {
  const shares = [...sections.values()].flatMap(({ blocks }) =>
    [...blocks].map(([key, { block }]) => {
      const { count = 0, columns = 0, valueLength = 0 } = slots.get(key) ?? {};
      // A box's values may be cut short, but not to where they say nothing.
      if (block.form === 'box')
        return Math.min(1, block.length / Math.min(valueLength, LEAST_ENTRY));
      const all = block.form === 'grid' ? columns : block.form === 'row' ? count : 0;
      if (block.across >= all)
        return block.form === 'grid' && block.font === SMALL_FONT ? SMALL_TYPE : 1;
      // A table or a row of an ordinary size is read as a whole, so part of one is worth less.
      const isFew = block.form === 'grid' || 2 * block.across < all || all <= SHORT_ROW;
      const isOrdinary = isFew && all <= ORDINARY_COLUMNS;
      const isLargeTable = block.form === 'grid' && !isOrdinary;
      if (isLargeTable)
        return 0.9 * Math.min(1, block.across / Math.min(all, AMPLE_COLUMNS)) ** 0.6;
      return (0.5 + (0.4 * block.across) / Math.min(all, 40)) * (isOrdinary ? 0.4 : 1);
    }),
  );
  return Math.min(1, ...shares);
}
