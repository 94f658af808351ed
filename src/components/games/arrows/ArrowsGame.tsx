import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { lostAt } from '../../../lib/puzzles/arrows/advice.ts';
import { arrowsBoard } from '../../../lib/puzzles/arrows/board.ts';
import {
  BLANK,
  type Cells,
  DOWN,
  legalMoves,
  startCells,
  UP,
} from '../../../lib/puzzles/arrows/rules.ts';
import { Board } from '../../boards/arrows/Board.tsx';
import { CELL_HEIGHT, layoutOf, RIM } from '../../boards/arrows/layout.ts';
import { messages as boardMessages } from '../../boards/arrows/messages.ts';
import { ArrayTable } from '../ArrayTable.tsx';
import { GameFrame } from '../GameFrame.tsx';
import { messages as gameMessages } from '../messages.ts';
import { type GameProps, useGame } from '../use-game.ts';
import { messages } from './messages.ts';
import { arrowsRules } from './rules.ts';

export interface ArrowsGameProps extends GameProps<Cells, number> {
  /** Any position; else `down` arrows against `up`. */
  start?: Cells;
  down?: number;
  up?: number;
}

const STEP_OF_KEY: Readonly<Record<string, number | undefined>> = { arrowup: -1, arrowdown: 1 };

export function ArrowsGame(props: ArrowsGameProps): JSX.Element {
  const { start = startCells(props.down ?? 3, props.up) } = props;
  const rules = useMemo(() => arrowsRules(start), [start.join()]);
  const game = useGame(rules, props);
  const { position: cells, moves } = game;
  const before = game.positions.at(-2);
  const spots = useRef<HTMLDivElement>(null);
  const [wanted, setFocused] = useState(start.indexOf(BLANK));
  const focused = Math.min(wanted, cells.length - 1);

  const lost = useMemo(() => (props.plain ? null : lostAt(start, moves)), [cells, props.plain]);
  const isStuck = !game.isWon && legalMoves(cells).length === 0;
  const board = arrowsBoard(cells, {
    move: before && { from: cells.indexOf(BLANK), to: before.indexOf(BLANK) },
    status: isStuck && !props.plain ? 'dead-end' : undefined,
  });
  const [, , width, height] = layoutOf(cells.length).view;
  // However long the column, a cell stays tall enough to tap.
  const rem = Math.max(Math.min(19, cells.length * 2.9), cells.length * 1.65);

  const count = (arrow: number): number => cells.filter((cell) => cell === arrow).length;

  function onKey(key: string): boolean {
    const step = STEP_OF_KEY[key];
    if (step) spots.current?.querySelectorAll('button')[focused + step]?.focus();
    return step !== undefined;
  }

  return (
    <GameFrame
      game={game}
      options={props}
      name={messages.name}
      instructions={messages.instructions}
      warning={lost === null ? null : { text: messages.lost(lost, isStuck), state: 'dead' }}
      handOver={() => ({
        program: 'arrows/stack',
        input: { down: count(DOWN), up: count(UP), cells },
      })}
      onKey={onKey}
    >
      <div class="game-table-top" style={{ '--shape': width / height, '--height': `${rem}rem` }}>
        <div
          ref={spots}
          class="game-spots"
          style={{
            flexDirection: 'column',
            top: `${(100 * RIM) / height}%`,
            height: `${(100 * cells.length * CELL_HEIGHT) / height}%`,
          }}
        >
          {cells.map((cell, index) => (
            <button
              key={index}
              type="button"
              tabIndex={index === focused ? 0 : -1}
              aria-label={boardMessages.cell(index, cell)}
              data-hinted={index === game.hinted ? '' : undefined}
              onFocus={() => setFocused(index)}
              onClick={() => game.play(index)}
            />
          ))}
        </div>
        <Board state={board} />
      </div>
      {props.panels?.includes('array') && (
        <div
          class="game-array-beside"
          style={{ '--height': `${rem}rem`, '--rows': (cells.length * CELL_HEIGHT) / height }}
        >
          <ArrayTable
            rows={[0, cells.length]}
            columns={null}
            valueAt={(index, _, ago) => ((ago && before) || cells)[index]}
          />
          <p class="eyebrow" aria-hidden="true">
            {gameMessages.array}
          </p>
        </div>
      )}
    </GameFrame>
  );
}
