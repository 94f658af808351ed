import type { Maze } from '../../../puzzles/maze/rules.ts';
import type { Case, Program, Source } from '../../authoring.ts';
import { onMaze } from '../../kits/maze.ts';

/** Breadth-first search that counts its moves, and returns -1 where there is no way out. */
export const movesOut: Source = {
  typescript: `
    function movesOut(grid, exits) {
      const queue = [[0, 0, 0]];
      grid[0][0] = VISITED;
      while (queue.length > 0) {
        const [x, y, moves] = queue.shift();
        if (isExit(exits, x, y)) return moves;
        for (const way of 'rdlu') {
          const [dx, dy] = OFFSETS[way];
          if (!isFree(grid, x + dx, y + dy)) continue;
          grid[y + dy][x + dx] = VISITED;
          queue.push([x + dx, y + dy, moves + 1]);
        }
      }
      return -1;
    }`,
  python: `
    def moves_out(grid, exits):
        queue = [(0, 0, 0)]
        grid[0][0] = VISITED
        while queue:
            x, y, moves = queue.pop(0)
            if is_exit(exits, x, y): return moves
            for way in "rdlu":
                dx, dy = OFFSETS[way]
                if not is_free(grid, x + dx, y + dy): continue
                grid[y + dy][x + dx] = VISITED
                queue.append((x + dx, y + dy, moves + 1))
        return -1`,
};

/** For a maze that starts top left. */
export function spreading(maze: Maze): Omit<Program, 'source'> & Pick<Case, 'args'> {
  return {
    entry: 'movesOut',
    given: onMaze('movesOut', maze).given,
    args: [maze.grid.map((row) => [...row]), maze.exits.map(({ x, y }) => [x, y])],
    board: {
      puzzle: 'maze',
      board: 'grid',
      exits: 'exits',
      container: { name: 'queue', kind: 'queue' },
    },
  };
}
