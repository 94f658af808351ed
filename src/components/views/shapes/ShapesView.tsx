import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { findShapes } from '../../../lib/shapes/find-shapes.ts';
import { arrangeShapes } from '../../../lib/shapes/layout/fit.ts';
import { takeTurns } from '../../../lib/shapes/layout/turns.ts';
import { isOn } from '../../../lib/shapes/structure.ts';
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

/** A run's lists, trees and graphs at a step. It takes the same part of its room at every step. */
export function ShapesView({ recording, step, moment, room }: ShapesViewProps): JSX.Element | null {
  const shapes = findShapes(recording);
  const [width, height] = [Math.floor(room.width), Math.floor(room.height)];
  const arranged = useMemo(() => arrangeShapes(shapes, { width, height }), [shapes, width, height]);
  const turns = useMemo(() => takeTurns(shapes.structures), [shapes]);
  const { fits, shelves } = arranged;
  if (fits.length === 0) return null;
  if (step >= shapes.until) return <p class="shapes shape-key">{messages.pastEnd}</p>;
  const pointers = shapes.pointersAt(step);
  const now = shapes.first + step;
  // Pictures that cannot be made small enough scroll, and never cover what is under their room.
  const isTall = arranged.height > height;
  return (
    <div class={isTall ? 'shapes is-tall' : 'shapes'} style={`max-height:${rem(height)}`}>
      {shelves.map(({ places, height }) => (
        <div key={places[0]} class="shape-shelf" style={`height:${rem(height)}`}>
          {places.map((place) => {
            const at = turns.findIndex((turn) => turn.place === place && isOn(turn, now));
            return (
              <Picture key={at} fit={fits[at]} step={now} moment={moment} pointers={pointers[at]} />
            );
          })}
        </div>
      ))}
    </div>
  );
}
