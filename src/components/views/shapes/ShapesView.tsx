import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { findShapes } from '../../../lib/shapes/find-shapes.ts';
import { fitShapes } from '../../../lib/shapes/layout/fit.ts';
import { placeHeights, takeTurns } from '../../../lib/shapes/layout/turns.ts';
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
  const { fits, turns, heights } = useMemo(() => {
    const fits = fitShapes(shapes, { width, height });
    const turns = takeTurns(shapes.structures);
    return {
      fits,
      turns,
      heights: placeHeights(
        turns,
        fits.map((fit) => fit.height),
      ),
    };
  }, [shapes, width, height]);
  if (fits.length === 0) return null;
  if (step >= shapes.until) return <p class="shapes shape-key">{messages.pastEnd}</p>;
  const pointers = shapes.pointersAt(step);
  const now = shapes.first + step;
  // Pictures that cannot be made small enough scroll, and never cover what is under their room.
  const isTall = heights.reduce((sum, each) => sum + each, 0) > height;
  return (
    <div class={isTall ? 'shapes is-tall' : 'shapes'} style={`max-height:${rem(height)}`}>
      {heights.map((own, place) => {
        const at = turns.findIndex((turn) => turn.place === place && isOn(turn, now));
        return (
          <div key={at} class="shape-place" style={`height:${rem(own)}`}>
            <Picture fit={fits[at]} step={now} moment={moment} pointers={pointers[at]} />
          </div>
        );
      })}
    </div>
  );
}
