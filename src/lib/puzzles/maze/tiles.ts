/**
 * `path` is on the way from the start to the walker, `dead` has been backed out of, `waiting`
 * is in the queue, and `junk` holds a value that means nothing in a maze.
 */
export const TILES = ['floor', 'wall', 'visited', 'path', 'dead', 'waiting', 'junk'] as const;
export type Tile = (typeof TILES)[number];
