import type { Pointer } from '../array/cells.ts';
import type { Rect } from './arrange.ts';
import { placeLabels } from './labels.ts';

/** Lengths are drawn in rem, so that they grow with the type in full screen. */
export const rem = (pixels: number): string => `${pixels / 16}rem`;

export function placed({ x, y, width, height }: Rect): string {
  return `left:${rem(x)};top:${rem(y)};width:${rem(width)};height:${rem(height)};`;
}

export function spreadOut(
  pointers: readonly Pointer[],
  centreOf: (index: number) => number,
  width: number,
): Pointer[] {
  const labels = placeLabels(pointers, centreOf, width);
  return pointers.map((pointer) => {
    const { lane = 0, shift = 0 } = labels.find(({ index }) => index === pointer.index) ?? {};
    return { ...pointer, style: `--lane:${lane};--shift:${rem(Math.round(shift))}` };
  });
}
