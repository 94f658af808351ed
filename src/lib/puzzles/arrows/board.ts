import { BLANK, DOWN, isWon, UP } from './rules.ts';

export interface ArrowPiece {
  /** Stays with an arrow as it moves. */
  readonly id: string;
  /** `junk` is any value but 1, 0 and -1; `text` shows it. */
  readonly kind: 'down' | 'up' | 'junk';
  readonly index: number;
  readonly text: string;
  /** The old copy of an arrow that is in two cells, half-way through a swap. */
  readonly ghost: boolean;
}

/** A kind of move is `trying` from when it is found legal until it is taken back. */
export type KindState = 'untried' | 'trying' | 'tried';

export interface ArrowsBoard {
  readonly puzzle: 'arrows';
  /** A string is the text of a value that is not a number. */
  readonly cells: readonly (number | string)[];
  /** Every cell that is not blank. */
  readonly pieces: readonly ArrowPiece[];
  /** The move that led here. */
  readonly move: { readonly from: number; readonly to: number } | null;
  readonly status: 'playing' | 'dead-end' | 'illegal' | 'solved';
  /** Only a frame's small board has these. They are empty where the frame keeps no such count. */
  readonly kinds?: readonly KindState[];
}

interface Details extends Partial<Pick<ArrowsBoard, 'move' | 'status'>> {
  /** The index of the ghost. */
  readonly ghost?: number;
}

export function isPosition(cells: readonly unknown[]): cells is readonly number[] {
  const arrows = cells.filter((cell) => cell === DOWN || cell === UP);
  return arrows.length === cells.length - 1 && cells.includes(BLANK);
}

export function arrowsBoard(cells: ArrowsBoard['cells'], details: Details = {}): ArrowsBoard {
  // Arrows of one kind never pass each other, so their order names them.
  const counts = { down: 0, up: 0, junk: 0 };
  const pieces = cells.flatMap((cell, index): ArrowPiece[] => {
    if (cell === BLANK) return [];
    const kind = cell === DOWN ? 'down' : cell === UP ? 'up' : 'junk';
    const ghost = index === details.ghost;
    const id = ghost ? 'ghost' : `${kind}-${counts[kind]++}`;
    return [{ id, kind, index, text: String(cell), ghost }];
  });
  const status = details.status ?? (isPosition(cells) && isWon(cells) ? 'solved' : 'playing');
  return { puzzle: 'arrows', cells, pieces, move: details.move ?? null, status };
}
