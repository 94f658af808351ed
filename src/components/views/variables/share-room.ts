// Shares the panel between the picture of lists, trees and graphs, and the sheet of all the rest.
import { TIGHTENED } from '../fit.ts';
import type { Size } from '../room.ts';
import { arrange, LINE, type Rect, WORTH_SEEING } from './arrange.ts';
import { type Plan, planSheet, TIGHT } from './plan.ts';
import {
  GAP,
  lowMerit,
  PADDING,
  type PictureSize,
  SIDE_WIDTHS,
  shareInView,
} from './room-wanted.ts';
import type { Study } from './study.ts';

export interface Shares {
  readonly picture: Rect | null;
  readonly sheet: Rect;
  readonly plan: Plan;
}

/** The least window on nodes, with its buttons and its key. */
const LEAST_PICTURE = 142;

export function shareRoom(study: Study, panel: Size, pictureSize: PictureSize): Shares {
  const room = { x: PADDING, y: 2, width: panel.width - 2 * PADDING, height: panel.height - 6 };
  const natural = pictureSize();
  if (!natural) return { picture: null, sheet: room, plan: planSheet(study, room) };

  const least = (width: number): Size => arrange(study.folded.survey, TIGHT, width, null);
  // Several pictures are wide and low, or narrow and tall, as their room allows.
  const sizeIn = (width: number): Size => pictureSize(width, 'loose') ?? natural;
  function scaleIn(width: number, height: number): number {
    const low = pictureSize(width, 'low');
    const scale = Math.min(1, width / sizeIn(width).width, height / sizeIn(width).height);
    return Math.max(scale, low && low.height <= height ? lowMerit(low) : 0);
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
