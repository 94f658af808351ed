import type { Puzzle } from '../../lib/puzzles/board.ts';
import { messages } from './messages.ts';

const addresses = import.meta.glob<string>('../../lib/puzzles/*/c/*.c', {
  query: '?url',
  import: 'default',
  eager: true,
});

export interface CProgram {
  /** Its file's name, without the ending. */
  readonly name: string;
  /** Its path in `src/lib/puzzles`. */
  readonly file: string;
  readonly address: string;
  readonly title: string;
  readonly summary: string;
}

export function programsOf(puzzle: Puzzle): CProgram[] {
  return messages.puzzles[puzzle].programs.map((program) => {
    const file = `${puzzle}/c/${program.name}.c`;
    return { ...program, file, address: addresses[`../../lib/puzzles/${file}`] };
  });
}
