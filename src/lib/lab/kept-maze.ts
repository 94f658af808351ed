import * as v from 'valibot';
import { readVersioned, withVersion } from '../common/versioned.ts';
import { type PackedMaze, packedMaze, unpackMaze } from './packed-maze.ts';

const FORMAT = {
  name: 'stackbook-lab-maze',
  noun: 'maze',
  version: 1,
  schema: v.object({ maze: packedMaze }),
};

/** The maze that the lab keeps between visits. */
export interface KeptMaze {
  readonly maze: PackedMaze;
}

export const keepMaze = (maze: PackedMaze): KeptMaze => withVersion(FORMAT, { maze });

/** Throws `InputError` for anything that would not unpack. */
export function readKeptMaze(data: unknown): KeptMaze {
  const { maze } = readVersioned(FORMAT, data);
  if (maze.kind === 'drawn') unpackMaze(maze);
  return { maze };
}
