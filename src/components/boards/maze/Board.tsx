import type { ComponentChildren, JSX } from 'preact';
import type { MazeBoard } from '../../../lib/puzzles/maze/board.ts';
import { LoadStatus } from '../../common/LoadStatus.tsx';
import { useLazy } from '../../common/use-lazy.ts';
import { BoardFrame } from '../BoardFrame.tsx';
import { Piece } from '../Piece.tsx';
import { describeMaze } from './describe.ts';
import { middleOf, needsCanvas, viewOf } from './layout.ts';
import { messages } from './messages.ts';
import { Tiles } from './Tiles.tsx';
import './maze.css';

const EYES = 'M-2.4-2.2v1M2.4-2.2v1';
const FACES: Record<MazeBoard['status'], string> = {
  playing: `${EYES}M-1.6 2.2q1.6 1.2 3.2 0`,
  solved: `${EYES}M-3 1.6q3 3.6 6 0`,
  'dead-end': `${EYES}M-2 2.8h4`,
  stuck: `${EYES}M-2.2 3.4q2.2-2 4.4 0`,
  'no-path': `${EYES}M-2.2 3.4q2.2-2 4.4 0`,
  illegal: 'M0-4v4.5M0 3.6v.01',
};

/** On a canvas, a trail is only drawn as a line once it is an answer, and not a huge one. */
const LONGEST_LINE = 5000;

interface BoardProps {
  state: MazeBoard;
  /** Drawn on top, in the units of `layout.ts`. */
  children?: ComponentChildren;
}

export function Board({ state, children }: BoardProps): JSX.Element {
  const { width, height, start, exits, walker, status } = state;
  const isLarge = needsCanvas(state);
  const canvas = useLazy(() => import('./Canvas.tsx'), isLarge);
  const hasLine = !isLarge || (status === 'solved' && state.moves <= LONGEST_LINE);
  // Markers on a large maze cover several cells, or they could not be seen.
  const scale = Math.max(1, Math.max(width, height) / 32);
  const marker = (at: number[]): string => `translate(${at.join(' ')}) scale(${scale})`;
  // A walker that has left the grid is shown at the edge where it left.
  const within = (value: number, size: number): number =>
    Math.max(-0.4, Math.min(value || 0, size - 0.6));

  return (
    <BoardFrame
      puzzle="maze"
      status={status}
      view={viewOf(state)}
      label={messages.label(state)}
      lines={describeMaze(state)}
      under={
        isLarge &&
        (canvas.value ? (
          <canvas.value.Canvas board={state} />
        ) : (
          <LoadStatus lazy={canvas} what={messages.picture} />
        ))
      }
    >
      {!isLarge && <Tiles board={state} />}
      {hasLine && (
        <polyline
          class="maze-trail"
          stroke-width={isLarge ? 4 * scale : 5}
          points={state.trail().map(middleOf).join(' ')}
        />
      )}
      {start && <circle class="maze-start" r={5} transform={marker(middleOf(start))} />}
      {exits.map((exit, index) => (
        <g key={index} class="maze-exit" transform={marker(middleOf(exit))}>
          <circle r={8.5} />
          <path d="M-3 5.5V-5.5l8 3.2-8 3.2" />
        </g>
      ))}
      {walker && (
        <Piece
          at={middleOf({ x: within(walker.x, width), y: within(walker.y, height) })}
          class={status === 'illegal' ? 'maze-walker is-illegal' : 'maze-walker'}
        >
          <g transform={`scale(${scale})`}>
            <circle class="board-paint" r={7.6} />
            <path class="maze-face" d={FACES[status]} />
          </g>
        </Piece>
      )}
      {children}
    </BoardFrame>
  );
}
