import { hexOf } from '../colours.ts';
import { TurtleGraphicsError } from './paper.ts';

export type Colour = string | readonly number[];

/** A colour as it is kept: a name as given, or `#rrggbb`. The empty string is no colour. */
export function readColour(args: readonly unknown[], mode: number): string {
  const given = args.length === 1 ? args[0] : args;
  if (typeof given === 'string') {
    if (given === '' || hexOf(given)) return given;
    throw new TurtleGraphicsError(`bad color string: ${given}`);
  }
  if (!Array.isArray(given) || given.length !== 3) {
    throw new TurtleGraphicsError(`bad color arguments: ${given}`);
  }
  const levels = given.map((level) => roundToEven((level * 255) / mode));
  if (!levels.every((level) => level >= 0 && level <= 255)) {
    throw new TurtleGraphicsError(`bad color sequence: (${given.join(', ')})`);
  }
  return `#${levels.map((level) => level.toString(16).padStart(2, '0')).join('')}`;
}

/** A kept colour as the program is told it. */
export function tellColour(colour: string, mode: number): Colour {
  if (!colour.startsWith('#')) return colour;
  const hex = hexOf(colour) as string;
  return [1, 3, 5].map((at) => (Number.parseInt(hex.slice(at, at + 2), 16) * mode) / 255);
}

/** As Python rounds, so that the twins mix the same colours. */
export function roundToEven(value: number): number {
  const rounded = Math.round(value);
  return rounded - value === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded;
}
