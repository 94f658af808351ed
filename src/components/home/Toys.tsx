import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Emblem } from '../course/Emblem.tsx';
import { messages as course } from '../course/messages.ts';
import { ArrowsGame } from '../games/arrows/ArrowsGame.tsx';
import { HanoiGame } from '../games/hanoi/HanoiGame.tsx';
import { MazeGame } from '../games/maze/MazeGame.tsx';
import { messages } from './messages.ts';

const TOYS = [
  ['hanoi', HanoiGame],
  ['arrows', ArrowsGame],
  ['maze', MazeGame],
] as const;

/** The three games. Those not chosen are hidden rather than dropped, so they keep their moves. */
export function Toys(): JSX.Element {
  const [chosen, choose] = useState<(typeof TOYS)[number][0]>('hanoi');
  return (
    <div class="home-toys column">
      <fieldset class="segmented no-print" aria-label={messages.choose}>
        {TOYS.map(([puzzle]) => (
          <button
            key={puzzle}
            type="button"
            aria-pressed={puzzle === chosen}
            onClick={() => choose(puzzle)}
          >
            <Emblem topic={puzzle} /> {course.puzzles[puzzle]}
          </button>
        ))}
      </fieldset>
      {TOYS.map(([puzzle, Game]) => (
        <div key={puzzle} hidden={puzzle !== chosen}>
          <Game panels={puzzle === 'maze' ? [] : ['array', 'undo']} />
        </div>
      ))}
    </div>
  );
}
