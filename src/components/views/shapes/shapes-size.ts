import { findShapes } from '../../../lib/shapes/find-shapes.ts';
import { type Manner, naturalSize } from '../../../lib/shapes/layout/fit.ts';
import type { Recording } from '../../../lib/trace/timeline.ts';
import type { Size } from '../room.ts';

/** The room that a run's lists, trees and graphs would like, or would take within a `width`. */
export function shapesSize(recording: Recording, width?: number, manner?: Manner): Size | null {
  const shapes = findShapes(recording);
  return shapes.structures.length > 0 ? naturalSize(shapes, width, manner) : null;
}
