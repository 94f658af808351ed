// What a failed assertion says, in Node's words.
import type { Kit } from '../guest/libraries.ts';

/** Two values whose texts together are no longer than this are shown as `1 !== 2`. */
const SHORT_PAIR = 12;
const SHOWN_AT_END = 5;

const HEADINGS: Record<string, string> = {
  strictEqual: 'Expected values to be strictly equal:',
  deepStrictEqual: 'Expected values to be strictly deep-equal:',
  deepEqual: 'Expected values to be loosely deep-equal:',
  notStrictEqual: 'Expected "actual" to be strictly unequal to:',
  notDeepStrictEqual: 'Expected "actual" not to be strictly deep-equal to:',
  notDeepEqual: 'Expected "actual" not to be loosely deep-equal to:',
};

const isObject = (value: unknown): boolean => Object(value) === value;
const isSameLine = (a: string, b: string): boolean => a === b || `${a},` === b || a === `${b},`;

/** Lines that agree, with a long run of them cut short. */
function agreeing(lines: readonly string[], first: number, last: number, most: number): string[] {
  const shown = lines.map((line) => `  ${line}`);
  return lines.length < most ? shown : [...shown.slice(0, first), '...', ...shown.slice(-last)];
}

/** Compares line by line, once the lines that end both are set aside. */
function difference(actual: readonly string[], expected: readonly string[]): string[] {
  let shared = 0;
  while (shared < Math.min(actual.length, expected.length)) {
    if (actual.at(-1 - shared) !== expected.at(-1 - shared)) break;
    shared++;
  }
  const [ours, theirs] = [actual, expected].map((lines) => lines.slice(0, lines.length - shared));
  const lines: string[] = [];
  const same: string[] = [];
  const wanted: string[] = [];
  for (let i = 0; i < Math.max(ours.length, theirs.length); i++) {
    if (i in ours && i in theirs && isSameLine(ours[i], theirs[i])) {
      lines.push(...wanted.splice(0));
      same.push(ours[i].length > theirs[i].length ? ours[i] : theirs[i]);
      continue;
    }
    lines.push(...agreeing(same.splice(0), 2, 2, 6));
    if (i in ours) lines.push(`+ ${ours[i]}`);
    if (i in theirs) wanted.push(`- ${theirs[i]}`);
  }
  const end = actual.slice(actual.length - shared);
  return [...lines, ...agreeing(same, 2, 2, 6), ...wanted, ...agreeing(end, 1, 3, SHOWN_AT_END)];
}

export function assertionMessages({ inspect }: Kit) {
  const show = (value: unknown): string =>
    inspect(value, {
      compact: false,
      sorted: true,
      depth: 1000,
      maxArrayLength: null,
      customInspect: false,
    });

  function unequal(actual: unknown, expected: unknown, operator: string, own?: string): string {
    const [ours, theirs] = [show(actual), show(expected)];
    if (ours === theirs)
      return `Values have same structure but are not reference-equal:\n\n${ours}\n`;
    const areObjects = operator === 'strictEqual' && isObject(actual) && isObject(expected);
    const heading =
      own ??
      (areObjects ? 'Expected "actual" to be reference-equal to "expected":' : HEADINGS[operator]);
    const length = ours.length + theirs.length;
    const isOneLine = !`${ours}${theirs}`.includes('\n');
    const arePlain = !isObject(actual) && !isObject(expected) && (actual !== 0 || expected !== 0);
    if (isOneLine && length <= SHORT_PAIR && arePlain)
      return `${heading}\n\n${ours} !== ${theirs}\n`;

    const lines = difference(ours.split('\n'), theirs.split('\n'));
    const column = [...ours, ''].findIndex((character, i) => character !== theirs[i]);
    if (isOneLine && length > SHORT_PAIR && length < 80 && column > 2 && !areObjects) {
      lines.push(`${' '.repeat(column + 2)}^`);
    }
    const skipped = lines.includes('...') ? ' ... Lines skipped' : '';
    return `${heading}\n+ actual - expected${skipped}\n\n${lines.join('\n')}`;
  }

  /** `own` is the program's own message, if it gave one. */
  return function describe(
    actual: unknown,
    expected: unknown,
    operator: string,
    own?: string,
  ): string {
    if (operator === 'strictEqual' || operator === 'deepStrictEqual') {
      return unequal(actual, expected, operator, own);
    }
    if (own !== undefined) return own;
    const [ours, theirs] = [show(actual), show(expected)];
    const heading = HEADINGS[operator];
    if (!heading) return `${ours} ${operator} ${theirs}`;
    if (operator === 'deepEqual')
      return `${heading}\n\n${ours}\n\nshould loosely deep-equal\n\n${theirs}`;
    if (operator === 'notDeepEqual') return `${heading}\n\n${ours}`;
    const start =
      operator === 'notStrictEqual' && isObject(actual)
        ? 'Expected "actual" not to be reference-equal to "expected":'
        : heading;
    if (ours.includes('\n')) return `${start}\n\n${ours}\n`;
    return `${start}${ours.length > 5 ? '\n\n' : ' '}${ours}`;
  };
}
