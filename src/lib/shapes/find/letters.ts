// A trie often keeps its children in 26 cells, where the index 2 stands for the letter c.

import { groupBy } from '../../common/collections.ts';
import type { Value } from '../../trace/values.ts';
import { type History, keysOf } from '../history.ts';
import type { Link } from '../structure.ts';

const LETTERS = 26;
/** No longer text is searched, and no more of a word is looked for. */
const LONGEST = { text: 200, word: 8 };
/** A sample is enough, and keeps a large trie quick. */
const LINKS_CHECKED = 200;

/** The run's short strings, with C's arrays of letters, on a line each. */
function textOf({ lives, uses }: History): string {
  const words = new Set<Value>(uses.map(({ value }) => value));
  for (const { writes } of lives) {
    const values = writes.map(({ value }) => value).filter((value) => typeof value === 'string');
    for (const value of values) words.add(value);
    if (values.every(({ length }) => length === 1)) words.add(values.join(''));
  }
  return [...words]
    .filter((word) => typeof word === 'string' && word.length <= LONGEST.text)
    .join('\n');
}

/** The letter for each link's index, if the ways down then spell the run's own words in one case only. */
export function findLetters(
  history: History,
  links: readonly Link[],
): ((index: Value) => string) | null {
  const isInAlphabet = ({ place }: Link): boolean =>
    place.kind === 'cell' &&
    history.lives[place.object].shape === 'array' &&
    keysOf(history.lives[place.object]).length === LETTERS;
  if (!links.every(isInAlphabet)) return null;
  const text = textOf(history);
  const into = groupBy(links, ({ to }) => to);
  const ways = ['a', 'A']
    .map((first) => (index: Value) => String.fromCharCode(first.charCodeAt(0) + Number(index)))
    .filter((letter) => links.every(({ key }) => text.includes(letter(key))));
  if (ways.length !== 1) return null;
  const [letterOf] = ways;
  function wordTo(link: Link | undefined, left = LONGEST.word): string {
    return link && left > 0 ? wordTo(into.get(link.from)?.[0], left - 1) + letterOf(link.key) : '';
  }
  return links.slice(-LINKS_CHECKED).every((link) => text.includes(wordTo(link))) ? letterOf : null;
}
