// Reads the fields of a drawing event. A program can send anything, so each is checked.
import { hexOf } from '../colours.ts';
import type { Lettering, Paint, Points, Shape } from './marks.ts';

const FARTHEST = 1e15;
const LARGEST_SIZE = 10_000;
const LONGEST_TEXT = 2000;
const MOST_SHAPE_NUMBERS = 2000;

function refuse(): never {
  throw new TypeError('Not a drawing event');
}

export const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : refuse());

export const number = (value: unknown): number =>
  typeof value === 'number' && Math.abs(value) <= FARTHEST ? value : refuse();

export const size = (value: unknown): number => Math.min(Math.abs(number(value)), LARGEST_SIZE);

export const points = (value: unknown): Points =>
  list(value).length % 2 === 0 ? list(value).map(number) : refuse();

const text = (value: unknown): string => (typeof value === 'string' ? value : refuse());

export const paint = (value: unknown): Paint =>
  value === '' ? '' : (hexOf(text(value)) ?? refuse());

export function shape(outline: unknown, given: unknown): Shape {
  const parts = list(given).map((part) => {
    const [fill, colour, corners] = list(part);
    return {
      fill: fill === null ? null : paint(fill),
      colour: colour === null ? null : paint(colour),
      points: points(corners),
    };
  });
  // Each stamp draws the whole shape again, for the price of one event.
  let room = MOST_SHAPE_NUMBERS;
  const fitting = parts.filter((part) => {
    room -= part.points.length;
    return room >= 0 && part.points.length > 0;
  });
  return { outline: size(outline), parts: fitting };
}

/** A font's family only chooses among the site's own faces. */
export function lettering(
  words: unknown,
  align: unknown,
  font: unknown,
  style: unknown,
): Lettering {
  const [family, styles] = [text(font), text(style)];
  const isSerif = /times|georgia|garamond|palatino|cambria|roman|^serif/i.test(family);
  return {
    text: text(words).slice(0, LONGEST_TEXT),
    align: align === 'center' || align === 'right' ? align : 'left',
    face: /courier|mono|consol|menlo/i.test(family) ? 'mono' : isSerif ? 'serif' : 'sans',
    isBold: styles.includes('bold'),
    isItalic: styles.includes('italic'),
    isUnderlined: styles.includes('underline'),
  };
}
