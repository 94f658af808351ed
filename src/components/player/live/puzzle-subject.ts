import { loadProgram } from '../../../lib/puzzles/load-program.ts';
import type { Input, Subject } from './subject.ts';

const boards = import.meta.glob<Subject['Board']>('../../boards/*/Board.tsx', { import: 'Board' });

/** A puzzle's board, such as `hanoi`'s, fetched alone. */
export async function loadBoard(puzzle: string): Promise<Subject['Board']> {
  return boards[`../../boards/${puzzle}/Board.tsx`]?.();
}

/** Fetches one program and its board, and nothing of any other puzzle. `stack` names an
 * array for the stack panel to show. */
export async function puzzleSubject(id: string, stack?: string): Promise<Omit<Subject, 'files'>> {
  const [program, Board] = await Promise.all([loadProgram(id), loadBoard(id.split('/')[0])]);
  return {
    ...program,
    defaultInput: program.defaultInput as Input,
    Board,
    tell: (recording) =>
      program.interpret(recording, {
        ...program.bindings,
        ...(stack && { container: { name: stack, kind: 'stack' } }),
      }),
  };
}
