// Results are compared by the host, as text that it writes from the recording. So nothing that an
// answer defines, such as an `__eq__` that is always true, has any say.

import { hashText } from '../common/random.ts';
import { LANGUAGES, type Language } from '../languages/languages.ts';
import type { Snapshot } from '../trace/timeline.ts';
import { type HeapObject, isRef, type Value } from '../trace/values.ts';

export interface WrittenValue {
  readonly text: string;
  /** It holds only the language's own kinds of data. */
  readonly isPlain: boolean;
  /** Its outermost objects that are not plain, by their classes' names in order. */
  readonly classes: string;
  /** The text is code that makes an equal value. */
  readonly isLiteral: boolean;
}

const MOST_VALUES = 200_000;
const DEEPEST = 1500;
const LONGEST_KEPT = 1000;
const LONGEST_SHOWN = 120;
const DIGEST = /…#(\w+)$/;

const LITERAL = /^(list|tuple|dict|set|float|bytes|complex|range|Array|Object)$/;
const PLAIN =
  /^(frozenset|deque|Counter|defaultdict|OrderedDict|Fraction|Decimal|generator|map|filter|zip|enumerate|reversed|dict_\w+|\w+iterator|Map|Set|Date|Promise|\w+\d+Array)$/;

/** Python takes every kind of dict, and of set, as equal to the ordinary one. */
function typeShown({ shape, typeName }: HeapObject, language: Language): string {
  if (LANGUAGES[language].engine !== 'pyodide' || !PLAIN.test(typeName)) return typeName;
  return shape === 'map' ? 'dict' : shape === 'set' ? 'set' : typeName;
}

/** A value as its language writes it. Entries whose order does not count are sorted, unless it `keepsOrder`. */
export function written(
  value: Value,
  snapshot: Snapshot,
  language: Language,
  { keepsOrder = false } = {},
): WrittenValue {
  const { scalar, brackets, link } = LANGUAGES[language].values;
  const open = new Set<number>();
  const seen = new Set<number>();
  const classes = new Set<string>();
  let [room, isLiteral, isInObject] = [MOST_VALUES, true, false];

  function entriesOf(object: HeapObject): string[] {
    const { shape } = object;
    const texts = object.entries().map(({ key, value: part }) => {
      if (shape === 'map') return write(key) + link.map + write(part);
      if (shape !== 'record') return write(part);
      const name = /^[A-Za-z_$][\w$]*$/.test(`${key}`) ? key : JSON.stringify(`${key}`);
      return `${name}${link.record}${write(part)}`;
    });
    const isOrdered = shape === 'array' || keepsOrder;
    return isOrdered ? texts : texts.sort();
  }

  function write(part: Value): string {
    if (typeof part === 'string') return JSON.stringify(part);
    if (!isRef(part)) {
      isLiteral &&= typeof part !== 'number' || Number.isFinite(part);
      // Written out in full, a number too large to be exact would be compared as an integer is.
      const isInexact = Number.isInteger(part) && !Number.isSafeInteger(part);
      return isInexact ? Number(part).toExponential() : scalar(part);
    }
    const object = snapshot.object(part);
    const isSimple = LITERAL.test(object.typeName);
    const isOutermost = !isInObject && !isSimple && !PLAIN.test(object.typeName);
    if (isOutermost) classes.add(object.typeName);
    // Text cannot say that two rows are one list.
    isLiteral &&=
      isSimple &&
      !object.label.startsWith('Object [') &&
      (object.size === 0 || !seen.has(object.id));
    seen.add(object.id);
    if (object.shape === 'function' || object.shape === 'opaque') return object.label;
    room -= object.size + 1;
    if (room < 0 || open.has(object.id) || open.size > DEEPEST) {
      isLiteral = false;
      return '…';
    }
    const { shape, size } = object;
    const [before, after] = brackets({ shape, size, typeName: typeShown(object, language) });
    open.add(object.id);
    if (isOutermost) isInObject = true;
    const text = before + entriesOf(object).join(', ') + after;
    if (isOutermost) isInObject = false;
    open.delete(object.id);
    return text;
  }

  const text = write(value);
  return { text, isPlain: classes.size === 0, classes: [...classes].sort().join(), isLiteral };
}

function toTenFigures(number: number): string {
  return Math.abs(number) < 1e-12 ? '0' : String(Number(number.toPrecision(10)));
}

/** A decimal that is whole keeps every figure, so that it equals the integer. */
function rounded(number: number): string {
  return Number.isInteger(number) ? BigInt(number).toString() : toTenFigures(number);
}

/** As in Python, `True` is 1 and so is `1.0`. Decimals count to ten figures, as sums in another order differ after that. */
function comparable(text: string, round = rounded): string {
  const token = /"(?:\\.|[^"\\])*"|\b(?:True|False)\b|-?\b\d+(?:\.\d+(?:e[-+]?\d+)?|e[-+]?\d+)/g;
  return text.replace(token, (part) => {
    if (part.startsWith('"')) return part;
    return /^[TF]/.test(part) ? String(Number(part === 'True')) : round(Number(part));
  });
}

const digestOf = (text: string): string =>
  DIGEST.exec(text)?.[1] ?? hashText(comparable(text)).toString(36);

/** What a test stores of a value: a long one is cut short, and ends in a hash of the whole. */
export function kept(text: string): string {
  return text.length > LONGEST_KEPT ? `${text.slice(0, LONGEST_SHOWN)}…#${digestOf(text)}` : text;
}

export function sameWritten(a: string, b: string): boolean {
  const isCut = DIGEST.test(a) || DIGEST.test(b);
  if (isCut) return digestOf(a) === digestOf(b);
  // Every large decimal is whole, though its last figures mean no more than a small one's.
  return (
    a === b ||
    [rounded, toTenFigures].some((round) => comparable(a, round) === comparable(b, round))
  );
}

export const withoutDigest = (text: string): string => text.replace(DIGEST, '…');

/** Short enough for a sentence, and safe between its backticks. */
export function shown(text: string): string {
  const whole = withoutDigest(text)
    .replaceAll('`', 'ˋ')
    .replace(/\s+/g, (gap) => (gap.includes('\n') ? ' ' : gap));
  return whole.length > LONGEST_SHOWN ? `${whole.slice(0, LONGEST_SHOWN)}…` : whole;
}

/** What a call gives when it gives nothing back. */
export function nothingIn(language: Language): string {
  const { scalar, nothing } = LANGUAGES[language].values;
  return scalar(nothing);
}
