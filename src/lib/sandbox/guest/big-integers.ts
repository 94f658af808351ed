import type { Heap } from '../../trace/recorder/heap.ts';
import { concat, toText, unbound } from '../../trace/recorder/intrinsics.ts';
import type { Writer } from '../../trace/recorder/writer.ts';

/** A big integer below this is cheap to write out. */
const LONG_INTEGER = 10n ** 200n;
const NEGATIVE_LONG_INTEGER = -LONG_INTEGER;
/** Writing out a longer one costs the square of its digits, so a run can afford only so many. */
const SQUARED_DIGITS_BUDGET = 4e9;
const WORD = 2n ** 64n;
const { floor, log10, LOG10E, LN2 } = Math;
const toNumber = Number;
const toFixed = unbound<string>(Number.prototype.toFixed);
/** What brought the last integer down to size, which mostly does for the next. */
let lastShift = 0n;

/** A positive integer's logarithm to base 10. It costs a few shifts, where its digits would cost their square. */
function magnitudeOf(value: bigint): number {
  let top = value >> lastShift;
  if (top < WORD || top > LONG_INTEGER) {
    top = value;
    lastShift = 0n;
    for (let shift = 1n << 30n; shift >= 64n; shift >>= 1n) {
      const shifted = top >> shift;
      if (shifted < WORD) continue;
      top = shifted;
      lastShift += shift;
    }
  }
  return log10(toNumber(top)) + toNumber(lastShift) * LN2 * LOG10E;
}

/** Such as `≈2.84626e+35659n`. */
function roughText(isNegative: boolean, magnitude: number): string {
  // A power of ten must not come out as 9.99999.
  const exponent = floor(magnitude + 1e-7);
  const digits = toFixed(10 ** (magnitude - exponent), 5);
  return concat('≈', isNegative ? '-' : '', digits, 'e+', toText(exponent), 'n');
}

/** Has a run record its big integers exactly while that is cheap, and rounded from then on. */
export function roundBigIntegers(
  { constant }: Writer,
  heap: Pick<Heap, 'integers' | 'labelled'>,
): void {
  let squaredDigitsLeft = SQUARED_DIGITS_BUDGET;
  let last = { value: 0n, word: 0 };

  heap.integers.encode = (value) => {
    if (value < LONG_INTEGER && value > NEGATIVE_LONG_INTEGER) return constant(value);
    if (value === last.value) return last.word;
    const magnitude = magnitudeOf(value < 0n ? -value : value);
    const isAffordable = magnitude ** 2 <= squaredDigitsLeft;
    if (isAffordable) squaredDigitsLeft -= magnitude ** 2;
    const word = isAffordable
      ? constant(value)
      : heap.labelled('BigInt', roughText(value < 0n, magnitude));
    last = { value, word };
    return word;
  };
}
