// The sizes that the panel would like, each with what a reader would get from it.
import type { Manner } from '../../../lib/shapes/layout/fit.ts';
import type { Option, Size } from '../room.ts';
import { type Arrangement, arrange, WORTH_SEEING } from './arrange.ts';
import { type Block, SMALL_FONT } from './measure.ts';
import { EASY, SELDOM, stepHeights, TIGHT, withSubjects } from './plan.ts';
import type { Reading, Study } from './study.ts';
import { isWorkedTable, type SlotSurvey, type Survey } from './survey.ts';

/** A picture's size. One that `isBare` has dropped the small type in its nodes. */
type Picture = Size & { readonly isBare?: boolean };

/** The picture's size within a width and a height. */
export type PictureSize = (width?: number, manner?: Manner, height?: number) => Picture | null;

export const PADDING = 8;
export const GAP = 10;
export const SIDE_WIDTHS = [170, 220, 280, 340];
/** In a narrow panel, nodes may be drawn at their smallest, for this share of their worth. */
export const lowMerit = ({ isBare }: Picture): number => (isBare ? 0.45 : 0.75);
const WIDTHS = [240, 280, 320, 380, 460, 560, 700, 900];
const WIDEST = WIDTHS[WIDTHS.length - 1];
const SCROLL_BAR = 12;
const TALLEST = 440;
const ORDINARY_COLUMNS = 16;
const SHORT_ROW = 10;
/** A window with this many columns shows how a large table is being filled. */
const AMPLE_COLUMNS = 24;
const LEAST_ENTRY = 16;
/** The worth of a sheet that shows only part of the data. */
const PART_MERITS = {
  /** What is often used. If that is a table with its words along its sides, little is lost. */
  busy: 0.65,
  table: 0.9,
  /** What each step uses, and the table or the queue that the program is about; or the first of two. */
  tabled: 0.6,
  oneTable: 0.52,
  /** Only what each step uses: where there is no such table or queue, and where there is. */
  step: 0.35,
  untabled: 0.15,
  /** Linked nodes, and one row under them. */
  nodes: 0.25,
};
/** A table, a heap or linked nodes are what their program is about, and count for more than rows. */
const PICTURE_GAIN = 1.4;
const NARROW_SHEET = 380;
/** What a table keeps of its worth in small type. */
const SMALL_TYPE = 0.75;
/** A block that this share of the steps use must be whole. One that fewer use matters less. */
const OFTEN = 0.25;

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
    Math.min(1, TALLEST / height) ** 0.3 *
    Math.min(1, Math.max(TALLEST, widest.height) / height) ** 2;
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
        ...(side ? narrowest : []).map((picture) =>
          padded(
            picture.width + (side ?? 0) + GAP,
            Math.max(height, picture.height),
            worth * lowMerit(picture),
          ),
        ),
        low
          ? padded(
              Math.max(sheet.width, low.width),
              height + low.height + GAP,
              worth * lowMerit(low),
            )
          : [],
      ].flat();
    }),
  );
  // Data too large for any form to show well has no less need of room.
  const lift = Math.max(1, gain / Math.max(...wholes.map(({ merit = 1 }) => merit)));
  const lifted = (option: Option): Option => ({ ...option, merit: (option.merit ?? 1) * lift });
  const uses = sharesOfSteps(folded);
  const busy = new Set([...uses].flatMap(([unit, share]) => (share > SELDOM ? unit : [])));
  const busyMerit = slots.some(({ hasAxes }) => hasAxes) ? PART_MERITS.table : PART_MERITS.busy;
  const tabled = withSubjects(folded);
  const tabledUses = tabled.map(sharesOfSteps);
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
      padded(sheet.width, usual, PART_MERITS[tabled.length > 0 ? 'untabled' : 'step'] * whole),
      ...tabled.map((reading, at) =>
        padded(
          sheet.width,
          usualHeight(reading, width),
          PART_MERITS[at === tabled.length - 1 ? 'tabled' : 'oneTable'] *
            shareInView(folded.survey, sheet, tabledUses[at]),
        ),
      ),
    ];
  });
  return [...wholes, ...parts.map((part) => ({ ...part, isPart: true }))].map(lifted);
}

/** The picture at its smallest: in the first width that holds all its nodes, and on to one that holds their small type. */
function narrowestWhole(pictureSize: PictureSize): Picture[] {
  const sizes: Picture[] = [];
  for (const width of WIDTHS) {
    const size = pictureSize(width, 'low');
    if (size) sizes.push(size);
    if (size && !size.isBare) break;
  }
  return sizes;
}

/** The height that is enough for all but a few steps. */
function usualHeight(reading: Reading, width: number): number {
  const heights = stepHeights(reading, TIGHT, width);
  return heights[Math.floor(heights.length * (1 - SELDOM))] ?? 0;
}

/** The share of the steps that need each scope and root slot. */
function sharesOfSteps({ needs }: Reading): Map<string, number> {
  const shares = new Map<string, number>();
  for (const unit of needs.flatMap(({ must }) => must))
    shares.set(unit, (shares.get(unit) ?? 0) + 1 / needs.length);
  return shares;
}

/** 1 if a block is whole and in its usual type, and less the more of it is out of its window. */
function shareOf(block: Block, { count, columns, valueLength }: SlotSurvey): number {
  // A box's values may be cut short, but not to where they say nothing.
  if (block.form === 'box') return Math.min(1, block.length / Math.min(valueLength, LEAST_ENTRY));
  const all = block.form === 'grid' ? columns : block.form === 'row' ? count : 0;
  if (block.across >= all)
    return block.form === 'grid' && block.font === SMALL_FONT ? SMALL_TYPE : 1;
  // A table or a row of an ordinary size is read as a whole, so part of one is worth less.
  const isFew = block.form === 'grid' || 2 * block.across < all || all <= SHORT_ROW;
  const isOrdinary = isFew && all <= ORDINARY_COLUMNS;
  const isLargeTable = block.form === 'grid' && !isOrdinary;
  if (isLargeTable) return 0.9 * Math.min(1, block.across / Math.min(all, AMPLE_COLUMNS)) ** 0.6;
  return (0.5 + (0.4 * block.across) / Math.min(all, 40)) * (isOrdinary ? 0.4 : 1);
}

/** That of the block which fares worst. With `uses`, one that is seldom in view counts for less. */
export function shareInView(
  { slots }: Survey,
  { sections }: Arrangement,
  uses?: ReadonlyMap<string, number>,
): number {
  const shares = [...sections.values()].flatMap(({ blocks }) =>
    [...blocks].map(([key, { block }]) => {
      const slot = slots.get(key) as SlotSurvey;
      const weight = uses ? Math.min(1, (uses.get(slot.root) ?? 0) / OFTEN) : 1;
      return 1 - weight * (1 - shareOf(block, slot));
    }),
  );
  return Math.min(1, ...shares);
}
