import type { JSX } from 'preact';
import { findShapes } from '../../../lib/shapes/find-shapes.ts';
import { showingAt } from '../../../lib/shapes/layout/showing.ts';
import type { Recording } from '../../../lib/trace/timeline.ts';
import type { Moment } from '../moment.ts';
import type { Size } from '../room.ts';
import { messages } from './messages.ts';
import { Picture } from './Picture.tsx';
import { rem } from './placing.ts';
import './shapes.css';

interface ShapesViewProps {
  recording: Recording;
  step: number;
  moment: Moment;
  room: Size;
}

/** A run's lists, trees and graphs at a step. */
export function ShapesView({ recording, step, moment, room }: ShapesViewProps): JSX.Element | null {
  const shapes = findShapes(recording);
  const height = Math.floor(room.height);
  if (shapes.structures.length === 0) return null;
  if (step >= shapes.until) return <p class="shapes shape-key">{messages.pastEnd}</p>;
  const pointers = shapes.pointersAt(step);
  const now = shapes.first + step;
  const showing = showingAt(shapes, room, now);
  // Pictures that cannot be made small enough scroll, and never cover what is under their room.
  const isTall = showing.height > height;
  return (
    <div class={isTall ? 'shapes is-tall' : 'shapes'} style={`max-height:${rem(height)}`}>
      {showing.shelves.map(({ pictures, height }, shelf) => (
        <div key={shelf} class="shape-shelf" style={`height:${rem(height)}`}>
          {pictures.map(({ index, fit }) => (
            <Picture key={index} fit={fit} step={now} moment={moment} pointers={pointers[index]} />
          ))}
        </div>
      ))}
    </div>
  );
}
