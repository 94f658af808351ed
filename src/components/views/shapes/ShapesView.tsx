import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { findShapes } from '../../../lib/shapes/find-shapes.ts';
import { fitShapes } from '../../../lib/shapes/layout/fit.ts';
import type { Recording } from '../../../lib/trace/timeline.ts';
import type { Moment } from '../moment.ts';
import type { Size } from '../room.ts';
import { messages } from './messages.ts';
import { Picture } from './Picture.tsx';
import './shapes.css';

interface ShapesViewProps {
  recording: Recording;
  step: number;
  moment: Moment;
  room: Size;
}

/** A run's lists, trees and graphs at a step. It takes the same part of its room at every step. */
export function ShapesView({ recording, step, moment, room }: ShapesViewProps): JSX.Element | null {
  const shapes = findShapes(recording);
  const [width, height] = [Math.floor(room.width), Math.floor(room.height)];
  const fits = useMemo(() => fitShapes(shapes, { width, height }), [shapes, width, height]);
  if (fits.length === 0) return null;
  if (step >= shapes.until) return <p class="shapes shape-key">{messages.pastEnd}</p>;
  const pointers = shapes.pointersAt(step);
  return (
    <div class="shapes">
      {fits.map((fit, at) => (
        <Picture
          key={at}
          fit={fit}
          step={shapes.first + step}
          moment={moment}
          pointers={pointers[at]}
        />
      ))}
    </div>
  );
}
