import type { JSX } from 'preact';
import type { ArrowPiece, ArrowsBoard } from '../../../lib/puzzles/arrows/board.ts';
import { BoardFrame } from '../BoardFrame.tsx';
import { Piece, type Spot } from '../Piece.tsx';
import { CELL_HEIGHT, layoutOf, RIM } from './layout.ts';
import { messages } from './messages.ts';
import { SmallBoard } from './SmallBoard.tsx';
import './arrows.css';

const GLYPHS = { down: 'M0-10V8M-9 0l9 9 9-9', up: 'M0 9V-9M-9-1l9-9 9 9' };

/** Drawn beside the column, in the shapes that the states have everywhere. */
const MARKS: Record<ArrowsBoard['status'], readonly [state: string, path: string]> = {
  playing: ['current', 'M5-6v12L-5 0z'],
  'dead-end': ['dead', 'M-6-6l12 12M6-6l-12 12'],
  illegal: ['illegal', 'M0-9v10M0 8v.1'],
  solved: ['done', 'M-7 1l5 5 9-12'],
};

const middleOf = (index: number): number => (index + 0.5) * CELL_HEIGHT;

function Tile({ piece, width }: { piece: ArrowPiece; width: number }): JSX.Element {
  return (
    <>
      <rect class="board-paint" x={-width / 2} y={-18} width={width} height={36} rx={9} />
      <path class="board-shine" stroke-width={2.5} d={`M${9 - width / 2}-11h${width / 6}`} />
      {piece.kind === 'junk' ? (
        <text font-size={16}>{piece.text.slice(0, 10)}</text>
      ) : (
        <path class="board-glyph" d={GLYPHS[piece.kind]} />
      )}
    </>
  );
}

export function Board({ state }: { state: ArrowsBoard }): JSX.Element {
  if (state.kinds) return <SmallBoard state={state} />;
  const { cells, pieces, move, status } = state;
  const { view, tileWidth, fontSize } = layoutOf(cells.length);
  const half = tileWidth / 2 + RIM;
  const tray = { x: -half, y: -RIM, width: 2 * half, rx: 15 };
  const [markState, mark] = MARKS[status];
  const leap = ([, from]: Spot, [, to]: Spot): Spot[] =>
    Math.abs(to - from) > CELL_HEIGHT
      ? [0.25, 0.75].map((part) => [tileWidth * 0.4, from + (to - from) * part])
      : [];
  return (
    <BoardFrame
      puzzle="arrows"
      status={status}
      view={view}
      label={messages.label(state)}
      lines={cells.map((cell, index) => messages.cell(index, cell))}
    >
      <rect class="board-wood-edge" {...tray} height={view[3]} />
      <rect class="board-wood" {...tray} height={view[3] - 4} />
      {cells.map((_, index) => (
        <g key={index} transform={`translate(0 ${middleOf(index)})`}>
          <rect
            class="board-wood-edge"
            x={-tileWidth / 2}
            y={-18}
            width={tileWidth}
            height={36}
            rx={9}
          />
          <text class="board-index" x={-half - fontSize * 0.9} font-size={fontSize}>
            {index}
          </text>
        </g>
      ))}
      {(move || status !== 'playing') && (
        <g
          class={`is-${markState}`}
          transform={`translate(${half + fontSize} ${middleOf(move?.to ?? (cells.length - 1) / 2)}) scale(${fontSize / 18})`}
        >
          <path class="board-halo" stroke-width={3.5} d={mark} />
        </g>
      )}
      {/* In an order that a move does not change, so that each arrow keeps its element. */}
      {[...pieces]
        .sort((a, b) => (a.id < b.id ? -1 : 1))
        .map((piece) => (
          <Piece
            key={piece.id}
            at={[0, middleOf(piece.index)]}
            via={leap}
            class={`board-arrow is-${piece.kind === 'junk' ? 'illegal' : piece.kind}${piece.ghost ? ' is-ghost' : ''}`}
          >
            <Tile piece={piece} width={tileWidth} />
          </Piece>
        ))}
    </BoardFrame>
  );
}
