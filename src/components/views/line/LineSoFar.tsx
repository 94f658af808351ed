import type { JSX } from 'preact';
import { messages } from '../messages.ts';
import type { Piece } from './write-terms.ts';
import './line.css';

const TAGS = { awaited: 'mark', result: 'ins', skipped: 'del' } as const;

export interface ShownLine {
  readonly pieces: readonly Piece[];
  /** Its last result is coming back at this very step. */
  readonly isArriving?: boolean;
  /** Says which line it is, where the frame has moved on from it. */
  readonly label?: string;
}

export function LineSoFar({ pieces, isArriving, label }: ShownLine): JSX.Element {
  const arriving = isArriving && pieces.findLast(({ mark }) => mark === 'result');
  return (
    <span class="frame-line">
      {label && <span class="frame-label">{label} </span>}
      <code translate={false}>
        {pieces.map((piece) => {
          if (!piece.mark) return piece.text;
          const Tag = TAGS[piece.mark];
          return (
            <Tag
              class={piece === arriving ? 'is-arriving' : undefined}
              title={messages.stack.marks[piece.mark]}
            >
              {piece.text}
            </Tag>
          );
        })}
      </code>
    </span>
  );
}
