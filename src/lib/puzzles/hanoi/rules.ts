/** Each peg's discs from the bottom up, by size from 1. Pegs count from 0: A, B, C, D. */
export type Pegs = readonly (readonly number[])[];

export interface PegMove {
  readonly from: number;
  readonly to: number;
}

export interface DiscMove extends PegMove {
  readonly disc: number;
}

/** `neighbours` moves only between pegs side by side; `clockwise` only A to B to C to A. */
export type HanoiVariant = 'classic' | 'neighbours' | 'clockwise';

export type HanoiRule =
  | 'no-such-peg'
  | 'empty-peg'
  | 'same-peg'
  | 'larger-on-smaller'
  | 'not-neighbours'
  | 'not-clockwise';

export function pegName(peg: number): string {
  return String.fromCharCode(65 + peg);
}

export function startPegs(discs: number, pegCount = 3): number[][] {
  const tower = Array.from({ length: discs }, (_, height) => discs - height);
  return Array.from({ length: pegCount }, (_, peg) => (peg === 0 ? tower : []));
}

/** The rule that a move would break; null if it is legal. */
export function brokenRule(
  pegs: Pegs,
  { from, to }: PegMove,
  variant: HanoiVariant = 'classic',
): HanoiRule | null {
  if (!Array.isArray(pegs[from]) || !Array.isArray(pegs[to])) return 'no-such-peg';
  const disc = pegs[from].at(-1);
  if (disc === undefined) return 'empty-peg';
  if (from === to) return 'same-peg';
  if (variant === 'neighbours' && Math.abs(from - to) !== 1) return 'not-neighbours';
  if (variant === 'clockwise' && to !== (from + 1) % pegs.length) return 'not-clockwise';
  return disc > (pegs[to].at(-1) ?? disc) ? 'larger-on-smaller' : null;
}

export function legalMoves(pegs: Pegs, variant: HanoiVariant = 'classic'): DiscMove[] {
  return pegs
    .flatMap((peg, from) => pegs.map((_, to) => ({ disc: peg[peg.length - 1], from, to })))
    .filter((move) => brokenRule(pegs, move, variant) === null);
}

export function afterMove(pegs: Pegs, { from, to }: PegMove): number[][] {
  const after = pegs.map((peg) => [...peg]);
  after[to].push(...after[from].splice(-1));
  return after;
}

/** Every disc is on the goal, which is the last peg unless given. */
export function isWon(pegs: Pegs, goal: number = pegs.length - 1): boolean {
  return pegs.every((peg, index) => index === goal || peg.length === 0);
}

/** The same position with a row for each height, top first, and a column for each peg. */
export function tableOf(pegs: Pegs): number[][] {
  const rows = pegs.flat().length;
  return Array.from({ length: rows }, (_, row) => pegs.map((peg) => peg[rows - 1 - row] ?? 0));
}

/** From the start, with three pegs and the classic rules. */
export function movesNeeded(discs: number): bigint {
  return 2n ** BigInt(discs) - 1n;
}
