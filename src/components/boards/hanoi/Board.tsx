import type { JSX } from 'preact';
import type { HanoiBoard } from '../../../lib/puzzles/hanoi/board.ts';
import { pegName } from '../../../lib/puzzles/hanoi/rules.ts';
import { BoardFrame } from '../BoardFrame.tsx';
import { Piece, type Spot } from '../Piece.tsx';
import { BASE_HEIGHT, type Disc, discsOf, layoutOf, pegX } from './layout.ts';
import { messages } from './messages.ts';

const PAINTS = 7;
const THINNEST_WITH_NUMBER = 10;

function DiscShape({ disc, thickness }: { disc: Disc; thickness: number }): JSX.Element {
  const { slot, width, state } = disc;
  const outline = (margin: number): JSX.SVGAttributes<SVGRectElement> => ({
    x: -width / 2 - margin,
    y: -thickness / 2 - margin,
    width: width + 2 * margin,
    height: thickness + 2 * margin,
    rx: thickness * 0.45 + margin,
  });
  const paint = (Math.abs(Math.trunc(Number(slot) - 1) || 0) % PAINTS) + 1;
  return (
    <g style={{ '--paint': `var(--paint-${paint})` }}>
      {state !== 'resting' && <rect class="board-halo" stroke-width={2} {...outline(2.5)} />}
      <rect class="board-paint" stroke-width={Math.min(1.3, thickness / 9)} {...outline(0)} />
      <path
        class="board-shine"
        stroke-width={thickness / 9}
        d={`M${thickness * 0.42 - width / 2} ${-thickness / 4}h${width / 7}`}
      />
      {thickness >= THINNEST_WITH_NUMBER && (
        <text font-size={Math.min(15, thickness * 0.85)}>
          {String(slot).slice(0, 10)}
          {state === 'illegal' && ' !'}
        </text>
      )}
    </g>
  );
}

export function Board({ state }: { state: HanoiBoard }): JSX.Element {
  const layout = layoutOf(state);
  const { view, thickness, pegHeight, air } = layout;
  const overThePegs = (from: Spot, to: Spot): Spot[] =>
    from[0] === to[0] ? [] : [from, to].filter(([, y]) => y !== air).map(([x]) => [x, air]);
  const lines = [
    ...state.pegs.map((peg, index) => messages.peg(pegName(index), peg)),
    ...state.held.map(({ disc, from }) => messages.held(disc, pegName(from))),
  ];
  return (
    <BoardFrame
      puzzle="hanoi"
      status={state.status}
      view={view}
      label={messages.label(state)}
      lines={lines}
    >
      {state.pegs.map((_, peg) => (
        <g key={peg} transform={`translate(${pegX(peg)} ${-pegHeight})`}>
          <rect class="board-wood-edge" x={-4.5} width={9} height={pegHeight + 6} rx={4.5} />
          <rect class="board-wood" x={-3.5} y={1} width={5.5} height={pegHeight + 4} rx={2.7} />
        </g>
      ))}
      <rect class="board-wood-edge" width={view[2]} height={BASE_HEIGHT} rx={7} />
      <rect class="board-wood" width={view[2]} height={BASE_HEIGHT - 4} rx={7} />
      {state.pegs.map((_, peg) => (
        <text key={peg} x={pegX(peg)} y={11.5} font-size={16}>
          {pegName(peg)}
        </text>
      ))}
      {discsOf(state, layout).map((disc) => (
        <Piece key={disc.key} at={disc.at} via={overThePegs} class={`board-disc is-${disc.state}`}>
          <DiscShape disc={disc} thickness={thickness} />
        </Piece>
      ))}
    </BoardFrame>
  );
}
