import type { Box, Point } from '../../../lib/shapes/layout/geometry.ts';

/** Lengths are in rem, so that a picture grows with the type in full screen. */
export const rem = (pixels: number): string => `${pixels / 16}rem`;

/** The style that puts an element in a box. It is moved by a transform, which can glide. */
export const placed = ({ x, y, width, height }: Box): string =>
  `width:${rem(width)};height:${rem(height)};transform:translate(${rem(x - width / 2)},${rem(y - height / 2)})`;

export const pathThrough = (points: readonly Point[]): string =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;
