// A trie often keeps its children in 26 cells, where the index 2 stands for the letter c.
import type { Value } from '../../trace/values.ts';
import { type History, keysOf } from '../history.ts';
import type { Link } from '../structure.ts';

const LETTERS = 26;

/** The letter for each link's index, if the run's own words have all of those in one case. */
export function findLetters(
  { lives, uses }: History,
  links: readonly Link[],
): ((index: Value) => string) | null {
  const isInAlphabet = ({ place }: Link): boolean =>
    place.kind === 'cell' &&
    lives[place.object].shape === 'array' &&
    keysOf(lives[place.object]).length === LETTERS;
  if (!links.every(isInAlphabet)) return null;
  const values = [...uses, ...lives.flatMap(({ writes }) => writes)].map(({ value }) => value);
  const seen = new Set(values.flatMap((value) => (typeof value === 'string' ? [...value] : [])));
  const ways = ['a', 'A'].map(
    (first) => (index: Value) => String.fromCharCode(first.charCodeAt(0) + Number(index)),
  );
  return ways.find((letterOf) => links.every(({ key }) => seen.has(letterOf(key)))) ?? null;
}
