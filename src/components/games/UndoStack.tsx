import type { JSX } from 'preact';
import { messages } from './messages.ts';
import type { Game } from './use-game.ts';

const SHOWN = 5;

export function UndoStack<Position, Move>({ game }: { game: Game<Position, Move> }): JSX.Element {
  const { moves, positions, rules } = game;
  const top = moves.length - 1;
  const shown = Array.from({ length: Math.min(SHOWN, moves.length) }, (_, down) => top - down);
  return (
    <div class="game-undo">
      <p class="eyebrow">{messages.undoStack}</p>
      <ol aria-label={messages.undoStack}>
        {shown.map((index) => (
          <li
            key={index}
            class={`state-box state-mark ${index === top ? 'is-current' : 'is-waiting'}`}
          >
            <b>{index + 1}</b> {rules.describe(positions[index], moves[index])}
          </li>
        ))}
      </ol>
      <p class="muted">
        {moves.length === 0 && messages.emptyStack}
        {moves.length > SHOWN && messages.below(moves.length - SHOWN)}
      </p>
    </div>
  );
}
