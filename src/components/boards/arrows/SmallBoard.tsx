import type { JSX } from 'preact';
import type { ArrowsBoard } from '../../../lib/puzzles/arrows/board.ts';
import { messages as words } from '../../../lib/puzzles/arrows/messages.ts';
import { BLANK, OFFSETS } from '../../../lib/puzzles/arrows/rules.ts';
import { messages } from './messages.ts';

/** So few always fit beside their name. */
const FEW_CELLS = 7;

/** A frame's position on its side, with each kind of move under the cell that it would move. */
export function SmallBoard({ state }: { state: ArrowsBoard }): JSX.Element {
  const { kinds = [] } = state;
  const cells = state.cells as number[];
  const blank = cells.indexOf(BLANK);
  // A kind of move may look past either end, and every frame's cells must still line up.
  const margin = kinds.length > 0 ? 2 : 0;
  return (
    <span
      class={margin && cells.length <= FEW_CELLS ? 'small-board is-tucked' : 'small-board'}
      role="img"
      aria-label={messages.small(state)}
      style={{ '--columns': cells.length + 2 * margin }}
    >
      {cells.map((cell, index) => (
        <i key={index} data-cell={cell} style={{ gridColumn: margin + index + 1 }}>
          {words.glyphs([cell])}
        </i>
      ))}
      {kinds.map((each, kind) => (
        <b
          key={kind}
          data-kind={each}
          title={messages.kind(kind, each)}
          style={{ gridColumn: margin + blank + OFFSETS[kind] + 1 }}
        >
          {kind}
        </b>
      ))}
    </span>
  );
}
