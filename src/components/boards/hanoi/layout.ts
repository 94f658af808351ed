import { type HanoiBoard, isMisplaced, type Slot } from '../../../lib/puzzles/hanoi/board.ts';
import type { View } from '../BoardFrame.tsx';
import type { Spot } from '../Piece.tsx';

export const PEG_PITCH = 120;
export const BASE_HEIGHT = 26;
const WIDEST_DISC = 108;

/** The top of the base is y = 0, and pegs rise from it. */
export interface Layout {
  readonly view: View;
  readonly thickness: number;
  readonly pegHeight: number;
  /** Where a lifted disc hovers. */
  readonly air: number;
}

export interface Disc {
  readonly key: string;
  readonly slot: Slot;
  readonly at: Spot;
  readonly width: number;
  readonly state: 'resting' | 'current' | 'illegal';
}

export const pegX = (peg: number): number => (peg + 0.5) * PEG_PITCH;

export function layoutOf({ discs, pegs }: Pick<HanoiBoard, 'discs' | 'pegs'>): Layout {
  const rows = Math.max(3, Math.min(discs, 64), ...pegs.map((peg) => peg.length));
  const thickness = Math.max(3.5, Math.min(22, 150 / rows));
  const pegHeight = rows * thickness + 14;
  const air = -pegHeight - thickness / 2 - 5;
  const top = air - thickness / 2 - 6;
  const width = Math.max(1, pegs.length) * PEG_PITCH;
  return { view: [0, top, width, BASE_HEIGHT - top], thickness, pegHeight, air };
}

function widthOf(slot: Slot, discs: number): number {
  if (typeof slot === 'string') return WIDEST_DISC * 0.75;
  const growth = Math.min(26, (WIDEST_DISC - 18) / Math.max(1, discs));
  return 24 + growth * Math.max(0, Math.min(slot, discs) - 0.25);
}

/** In an order that a move does not change, so that each disc keeps its element and can travel. */
export function discsOf(board: HanoiBoard, { thickness, air }: Layout): Disc[] {
  const copies = new Map<Slot, number>();
  const discs: Disc[] = [];

  function add(slot: Slot, at: Spot, state: Disc['state']): void {
    const copy = copies.get(slot) ?? 0;
    copies.set(slot, copy + 1);
    discs.push({ key: `${slot} ${copy}`, slot, at, width: widthOf(slot, board.discs), state });
  }

  board.pegs.forEach((peg, index) => {
    peg.forEach((slot, height) => {
      const at: Spot = [pegX(index), -(height + 0.5) * thickness];
      if (slot !== 0) add(slot, at, isMisplaced(peg, height) ? 'illegal' : 'resting');
    });
  });
  board.held.forEach(({ disc, from }, index) => {
    // A faulty program may hold several at once: fan them out so that each shows.
    add(disc, [pegX(from) + index * 14, air], 'current');
  });
  return discs.sort((a, b) => b.width - a.width || (a.key < b.key ? -1 : 1));
}
