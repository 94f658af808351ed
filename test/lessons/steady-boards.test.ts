import { expect, it } from 'vitest';
import { runFigure } from './run-figure.ts';

it.each(['hanoi/recursive', 'arrows/stack', 'maze/depth-first-stack'])(
  '%s gives a new board at each move, and the same one at most other steps',
  async (program) => {
    const { story, last } = await runFigure({ program }, 'typescript');
    const boards = Array.from({ length: last + 1 }, (_, step) => story.boardAt(step));
    for (const step of story.stepsOf('move')) expect(boards[step]).not.toBe(boards[step - 1]);
    expect(new Set(boards).size).toBeLessThan(last / 3);
  },
);
