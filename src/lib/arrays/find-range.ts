// Finds the two variables that mark off the part of an array which a function works on.
import { sameValue } from '../puzzles/story/values.ts';
import type { PointerUse } from './find-pointers.ts';
import { ownVariables } from './paths.ts';
import { type Sighting, sizeOf } from './sightings.ts';
import { namesIn } from './source.ts';

export interface RangeUse {
  readonly from: string;
  readonly to: string;
  /** `to` stands just past the range, as the end of a slice does. */
  readonly isOpen: boolean;
}

/** How one end of a pair behaved. It rises and falls within a call, and varies between any two. */
interface End {
  readonly name: string;
  readonly isParameter: boolean;
  last: number;
  rises: boolean;
  falls: boolean;
  varies: boolean;
}

interface Pair {
  readonly from: End;
  readonly to: End;
  call: number;
  isBroken: boolean;
  isOpen: boolean;
  hasInside: boolean;
  /** The sum of its widths, to choose the outer of two pairs. */
  width: number;
}

const MOST_NUMBERS = 10;

function watchPairs(sightings: readonly Sighting[]): Pair[] {
  const pairs = new Map<string, Pair>();
  for (const sighting of sightings) {
    const { snapshot, key, axis } = sighting;
    if (axis === 1 || typeof key !== 'number') continue;
    const level = snapshot.depth - 1;
    const call = level < 0 ? -1 : snapshot.frame(level).call;
    const size = sizeOf(sighting);
    const numbers = ownVariables(snapshot, level)
      .filter(({ value }) => Number.isInteger(value))
      .slice(-MOST_NUMBERS)
      .map(({ name, isParameter, value }) => ({ name, isParameter, last: Number(value) }));
    for (const from of numbers) {
      for (const to of numbers) {
        if (from === to) continue;
        const name = `${from.name} ${to.name}`;
        const pair = pairs.get(name) ?? newPair(from, to, call);
        pairs.set(name, pair);
        move(pair.from, from.last, pair.call === call);
        move(pair.to, to.last, pair.call === call);
        pair.call = call;
        // Ends that have just crossed hold nothing, and so say nothing.
        const hasCrossed = from.last === to.last + 1 && key >= to.last && key <= from.last;
        pair.isBroken ||= !hasCrossed && (key < from.last || key > to.last);
        pair.isBroken ||= from.last < -1 || to.last > size;
        pair.isOpen ||= to.last === size;
        pair.hasInside ||= from.last < key && key < to.last;
        pair.width += to.last - from.last;
      }
    }
  }
  return [...pairs.values()];
}

type Start = Pick<End, 'name' | 'isParameter' | 'last'>;

function newPair(from: Start, to: Start, call: number): Pair {
  const still = { rises: false, falls: false, varies: false };
  const ends = { from: { ...from, ...still }, to: { ...to, ...still } };
  return { ...ends, call, isBroken: false, isOpen: false, hasInside: false, width: 0 };
}

function move(end: End, value: number, isSameCall: boolean): void {
  end.varies ||= value !== end.last;
  end.rises ||= isSameCall && value > end.last;
  end.falls ||= isSameCall && value < end.last;
  end.last = value;
}

/** It is moved on by a step at a time, and not set to whatever comes up. */
function isCounted(name: string, code: string): boolean {
  const ways =
    '@ *[+-]=|@(\\+\\+|--)|(\\+\\+|--)@\\W|@ *= *@ *[+-]|@(, *\\w+)? in (range|enumerate)';
  return new RegExp(`\\W(${ways.replaceAll('@', name.replaceAll('$', '\\$'))})`).test(code);
}

/**
 * Many pairs bound an index by luck, as `count` and `total` may. So the function's `lines` must
 * also tie the pair to the index, or to each other.
 */
export function findRange(
  sightings: readonly Sighting[],
  pointers: readonly PointerUse[],
  lines: readonly string[],
): RangeUse | null {
  const indices = pointers.filter(({ axis }) => axis === 0).map(({ variable }) => variable);
  const settings = lines.flatMap((line) => {
    const [, name, formula] = /([\w$]+)\s*(?::[^=]+)?(?:=(?!=)|\sin\s)(.*)/.exec(line) ?? [];
    return indices.includes(name) ? { name, formula, from: namesIn(formula) } : [];
  });
  const code = lines.map((line) => ` ${line} `.replace(/\s*([<>]=?|-)\s*/g, '$1')).join('');
  const says = (a: End, signs: string, b: End): boolean =>
    new RegExp(`\\W${a.name}(${signs})${b.name}\\W`.replaceAll('$', '\\$')).test(code);

  const grows = sightings.some((each, at) => {
    const before = sightings[at - 1];
    return before && sameValue(before.array, each.array) && sizeOf(before) < sizeOf(each);
  });

  /** The surest sign counts most, and 0 is none. */
  function strength({ from, to, isBroken, hasInside, width }: Pair): number {
    const ends = [from, to];
    const names = ends.map(({ name }) => name);
    const pointing = names.filter((name) => indices.includes(name)).length;
    const areCompared = says(from, '[<>]=?', to) || says(to, '[<>]=?', from);
    if (width < 0) return 0;
    if (!isBroken) {
      // A call is given its part of the array: quicksort, merge sort.
      if (hasInside && ends.every((end) => end.isParameter && end.varies)) return 4;
      // An index is worked out from both: binary search.
      const givesIndex = settings.some(
        (setting) => !names.includes(setting.name) && names.every((n) => setting.from.includes(n)),
      );
      if (givesIndex) return 3;
    }
    // They close in on each other, whatever else is read meanwhile: two pointers.
    if (pointing === 2 && areCompared && from.rises && to.falls) return 2;
    // Each moves one way only: a sliding window. A heap's parent and child are no such pair.
    const isScaled = settings.some(
      ({ name, formula, from }) =>
        names.includes(name) &&
        /[*/]|>>|<</.test(formula) &&
        names.some((other) => other !== name && from.includes(other)),
    );
    const moving = ends.filter((end) => end.rises || end.falls).length;
    const isOneWay = ends.every((end) => !(end.rises && end.falls));
    const areTied = areCompared || says(to, '-', from);
    const areCounted = ends.every(({ name }) => isCounted(name, code));
    // Two indices into a list that is being built only say what to build from next.
    const slides = areTied
      ? moving + pointing > 2
      : moving + pointing === 4 && areCounted && !grows;
    return !isBroken && !isScaled && isOneWay && pointing > 0 && slides ? 1 : 0;
  }

  const [best] = watchPairs(sightings)
    .map((pair) => ({ ...pair, strength: strength(pair) }))
    .filter(({ strength }) => strength > 0)
    .sort((a, b) => b.strength - a.strength || b.width - a.width);
  return best ? { from: best.from.name, to: best.to.name, isOpen: best.isOpen } : null;
}
