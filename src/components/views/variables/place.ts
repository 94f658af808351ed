import type { Pointer } from '../array/cells.ts';
import type { Rect } from './arrange.ts';
import { placeLabels } from './labels.ts';

/** Lengths are drawn in rem, so that they grow with the type in full screen. */
export const rem = (pixels: number): string => `${pixels / 16}rem`;

export function placed({ x, y, width, height }: Rect): string {
  return `left:${rem(x)};top:${rem(y)};width:${rem(width)};height:${rem(height)};`;
}

/** One pointer for each cell that has any, with a line for each name. */
export function spreadOut(
  pointers: readonly Pointer[],
  centreOf: (index: number) => number,
  width: number,
  arrows?: readonly number[],
): Pointer[] {
  return placeLabels(pointers, centreOf, width, arrows).map(({ index, lane, names, shift }) => ({
    ...(pointers.find((pointer) => pointer.index === index) as Pointer),
    name: names.join('\n'),
    style: `--lane:${lane};--shift:${rem(Math.round(shift))}`,
  }));
}
