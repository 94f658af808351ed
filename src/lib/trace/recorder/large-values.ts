import { concat, sliceText, toText, unbound } from './intrinsics.ts';

/** How much of a long string is kept, once there is no more room for whole ones. */
export const LONG_TEXT = 200;
/** A big integer below this is cheap to write out. */
export const LONG_INTEGER = 10n ** 200n;

const WORD = 2n ** 64n;
const { floor, log10, LOG10E, LN2 } = Math;
const toNumber = Number;
const toFixed = unbound<string>(Number.prototype.toFixed);
/** What brought the last integer down to size, which mostly does for the next. */
let lastShift = 0n;

/** A positive integer's logarithm to base 10. It costs a few shifts, where its digits would cost their square. */
export function magnitudeOf(value: bigint): number {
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
export function roughText(isNegative: boolean, magnitude: number): string {
  // A power of ten must not come out as 9.99999.
  const exponent = floor(magnitude + 1e-7);
  const digits = toFixed(10 ** (magnitude - exponent), 5);
  return concat('≈', isNegative ? '-' : '', digits, 'e+', toText(exponent), 'n');
}

/** The start of a long string. Slicing would make the engine join up all the pieces that it grew from. */
export function headOf(text: string): string {
  if (text.length < 500 * LONG_TEXT) return sliceText(text, 0, LONG_TEXT);
  let head = '';
  for (let i = 0; i < LONG_TEXT; i++) head += text[i];
  return head;
}
