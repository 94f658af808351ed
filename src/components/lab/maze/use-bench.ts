import { useState } from 'preact/hooks';
import { messageOf } from '../../../lib/common/input-error.ts';
import type { MazeRecipe } from '../../../lib/lab/packed-maze.ts';
import { BOOK_MAZE } from '../../../lib/puzzles/maze/book-maze.ts';
import type { MazeReading } from '../../../lib/puzzles/maze/read/read-maze.ts';
import type { Maze } from '../../../lib/puzzles/maze/rules.ts';
import { type Job, useJob } from './use-job.ts';

const MOST_UNDONE = 50;

/** A maze, and how it came to be. Any edit makes a plain one. */
export interface Specimen {
  readonly maze: Maze;
  readonly recipe?: MazeRecipe;
  readonly opened?: Omit<MazeReading, 'maze'> & {
    readonly name: string;
    readonly file: string | Uint8Array;
  };
}

/** The lab's maze, with all the ways to replace it. A refused one leaves it as it was. */
export interface Bench extends Specimen {
  readonly job: Job;
  readonly canUndo: boolean;
  put(specimen: Specimen): void;
  undo(): void;
  generate(recipe: MazeRecipe): void;
  open(name: string, file: string | Uint8Array | Promise<Uint8Array>, wall?: string): Promise<void>;
}

export function useBench(onChange: () => void): Bench {
  const [history, setHistory] = useState<readonly Specimen[]>([{ maze: BOOK_MAZE }]);
  const job = useJob();

  function change(next: (old: readonly Specimen[]) => readonly Specimen[]): void {
    job.stop();
    setHistory(next);
    onChange();
  }
  const put = (specimen: Specimen): void => change((old) => [...old.slice(-MOST_UNDONE), specimen]);

  return {
    ...history[history.length - 1],
    job,
    put,
    canUndo: history.length > 1,
    undo: () => change((old) => (old.length > 1 ? old.slice(0, -1) : old)),
    generate: (recipe) => job.start('generate', recipe, (maze) => put({ maze, recipe })),
    async open(name, contents, wall) {
      try {
        const file = await contents;
        job.start('read', { file, wall }, ({ maze, ...reading }) =>
          put({ maze, opened: { ...reading, name, file } }),
        );
      } catch (error) {
        job.stop(messageOf(error));
      }
    },
  };
}
