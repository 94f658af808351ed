import type { JSX } from 'preact';
import type { Drawing } from '../../../lib/turtle/drawing/drawing.ts';
import { isMadeIn, isOnPaper, type Span } from '../../../lib/turtle/drawing/marks.ts';
import { describeMark, describeTurtle, shownTurtles } from './describe.ts';
import { messages } from './messages.ts';

interface StrokeListProps {
  readonly drawing: Drawing;
  readonly step: number;
  readonly lit: Span | null;
  onGo?(step: number): void;
}

const MOST_STROKES = 200;
const MOST_TURTLES = 10;

/** The text form: the turtles, then the strokes on the paper, the latest first. */
export function StrokeList({ drawing, step, lit, onGo }: StrokeListProps): JSX.Element {
  const marks = drawing.marks
    .filter((mark) => isOnPaper(mark, step))
    .sort((a, b) => a.step - b.step);
  return (
    <ul class="stroke-list">
      {shownTurtles(drawing, step)
        .slice(0, MOST_TURTLES)
        .map((pose) => (
          <li>{describeTurtle(pose)}</li>
        ))}
      {marks
        .slice(-MOST_STROKES)
        .reverse()
        .map((mark) => {
          const isLit = lit && isMadeIn(mark, lit);
          return (
            <li key={mark} class={isLit ? 'is-current' : undefined}>
              <button type="button" data-item tabIndex={-1} onClick={() => onGo?.(mark.step)}>
                {describeMark(mark)}
                {isLit && <span class="visually-hidden">, {messages.lit}</span>}
              </button>
            </li>
          );
        })}
      {marks.length > MOST_STROKES && <li>{messages.earlier(marks.length - MOST_STROKES)}</li>}
    </ul>
  );
}
