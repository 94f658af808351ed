import { findShapes } from '../../../lib/shapes/find-shapes.ts';
import { type Manner, naturalSize } from '../../../lib/shapes/layout/fit.ts';
import { showingAt } from '../../../lib/shapes/layout/showing.ts';
import type { Recording } from '../../../lib/trace/timeline.ts';
import type { Size } from '../room.ts';

/** The room that a run's lists, trees and graphs would like, or would take within a `width` and a `height`. */
export function shapesSize(
  recording: Recording,
  width?: number,
  manner?: Manner,
  height?: number,
): ReturnType<typeof naturalSize> {
  const shapes = findShapes(recording);
  return shapes.structures.length > 0 ? naturalSize(shapes, width, manner, height) : null;
}

/** How much of their room's height they leave at a step, while some of them are away. */
export function spareHeight(recording: Recording, room: Size, step: number): number {
  const shapes = findShapes(recording);
  const { isCrowded, height } = showingAt(shapes, room, shapes.first + step);
  return isCrowded ? Math.max(0, room.height - height) : 0;
}
