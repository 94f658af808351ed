// Letters that have no decomposition, and that people type without their stroke.
const PLAIN: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
};

/** A text's words without case, accents or punctuation. */
export function wordsOf(text: string): string[] {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f'’`]/g, '')
    .replace(/[ßæœøłđı]/g, (letter) => PLAIN[letter])
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter(Boolean);
}

/** Equal for "Núñez, José" and "jose nunez". */
export function nameKey(name: string): string {
  return wordsOf(name).sort().join(' ');
}

/** Whether one name is the other with words left out or cut short: "Sam Lee", "Lee, Samuel J". */
export function namesAgree(a: string, b: string): boolean {
  const [fewer, more] = [wordsOf(a), wordsOf(b)].sort((x, y) => x.length - y.length);
  const isAmongMore = (word: string): boolean =>
    more.some((other) => other.startsWith(word) || word.startsWith(other));
  return fewer.every(isAmongMore) || fewer.join('') === more.join('');
}

/** Whether a platform's spelling, perhaps run together as "leesamuel", holds all of a name. */
export function holdsName(spelling: string, name: string): boolean {
  const letters = wordsOf(spelling).join('');
  return wordsOf(name).every((word) => letters.includes(word));
}

/** Whether one slip (a character wrong, missing, extra or swapped) turns one id into the other. */
export function isOneSlipFrom(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const restsMatch = (skipA: number, skipB: number): boolean =>
    a.slice(at + skipA) === b.slice(at + skipB);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && restsMatch(2, 2);
  return isSwap || restsMatch(1, 1) || restsMatch(1, 0) || restsMatch(0, 1);
}
