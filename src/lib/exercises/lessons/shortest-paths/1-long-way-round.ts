import type { Maze } from '../../../puzzles/maze/rules.ts';
import { counterExample, drawUntil, wallsAddedTo } from '../../authoring.ts';
import { fewestMoves, scatter } from '../../kits/maze.ts';
import {
  depthFirst,
  depthFirstOn,
  exploring,
  ORDER_TRIED,
  withOneWall,
} from '../maze-recursion/walkers.ts';

/** How many more moves depth-first takes than it need; null where there is no way out. */
function detour(maze: Maze): number | null {
  const { path } = depthFirstOn(maze);
  return path && path.length - 1 - (fewestMoves(maze) ?? 0);
}

const isLong = (maze: Maze): boolean => (detour(maze) ?? 0) > 0;
const isShortest = (maze: Maze): boolean => detour(maze) === 0;
const isSealed = (maze: Maze): boolean => detour(maze) === null;

export default counterExample<Maze>('The long way round', ({ random }) => {
  const base = drawUntil(
    () => scatter(random, 6, 5, 0.18),
    (maze) => isShortest(maze) && [isSealed, isLong].every((is) => withOneWall(maze).some(is)),
  );
  const first = (suits: (maze: Maze) => boolean): Maze => withOneWall(base).filter(suits)[0];

  return {
    prompt: `In this maze depth-first search happens to find a shortest path. ${ORDER_TRIED} Add **one
      wall**, so that the path it finds is longer than it need be.`,
    input: wallsAddedTo(base, 1),
    program: (maze) => exploring(depthFirst, maze),
    hideListing: true,
    hints: [
      'First follow the search as things stand. Only a wall on its path can change that path.',
      'It goes right for as long as it can. Find a place where it could be made to turn back left.',
      'A path that only goes right and down is a shortest. So it must be made to go left or up.',
    ],
    mistakes: [
      { when: isSealed, example: first(isSealed), message: 'Now there is no path at all.' },
      {
        when: isShortest,
        example: first(isShortest),
        message: 'Its path is still a shortest one. Dead ends that it backs out of do not count.',
      },
    ],
    success: 'It gets out, but there was a shorter way, and it never looked back to check.',
    example: first(isLong),
    worked: `The wall turns the search aside after it has gone too far. It keeps the first path that works,
      with the needless moves still in it.`,
  };
});
