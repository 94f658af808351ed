import {
  afterMove,
  type DiscMove,
  type HanoiVariant,
  isWon,
  legalMoves,
  type Pegs,
} from './rules.ts';

interface Advice {
  readonly next: DiscMove | null;
  readonly left: number;
}

/** The largest disc that is out of place must move once, with all smaller ones out of its way. */
function classicAdvice(pegs: Pegs, goal: number): Advice {
  let advice: Advice = { next: null, left: 0 };
  let to = goal;
  for (const disc of pegs.flat().sort((a, b) => b - a)) {
    const from = pegs.findIndex((peg) => peg.includes(disc));
    if (from === to) continue;
    advice = { next: { disc, from, to }, left: advice.left + 2 ** (disc - 1) };
    to = 3 - from - to;
  }
  return advice;
}

/** Breadth-first through every position, so only for the few discs that people play. */
function searchedAdvice(start: Pegs, goal: number, variant: HanoiVariant): Advice {
  const keyOf = (pegs: Pegs): string => pegs.join('|');
  const reached = new Map<string, Advice & { pegs: Pegs }>();
  reached.set(keyOf(start), { pegs: start, next: null, left: 0 });
  for (const { pegs, next, left } of reached.values()) {
    if (isWon(pegs, goal)) return { next, left };
    for (const move of legalMoves(pegs, variant)) {
      const after = afterMove(pegs, move);
      const key = keyOf(after);
      if (!reached.has(key)) reached.set(key, { pegs: after, next: next ?? move, left: left + 1 });
    }
  }
  return { next: null, left: Infinity };
}

function advise(pegs: Pegs, goal = pegs.length - 1, variant: HanoiVariant = 'classic'): Advice {
  const isClassic = variant === 'classic' && pegs.length === 3;
  return isClassic ? classicAdvice(pegs, goal) : searchedAdvice(pegs, goal, variant);
}

/** The first move of a shortest way home from a legal position. Null once it is won. */
export function nextMove(pegs: Pegs, goal?: number, variant?: HanoiVariant): DiscMove | null {
  return advise(pegs, goal, variant).next;
}

/** Exact up to 53 discs. */
export function movesLeft(pegs: Pegs, goal?: number, variant?: HanoiVariant): number {
  return advise(pegs, goal, variant).left;
}
