// Runs repeat exactly, random numbers included, until the reader asks for others.
import type { CellResult } from './cell-result.ts';
import type { Edit } from './edits.ts';

const CHANCE = /\bMath\.random\b|^[ \t]*(import [\w, ]*\brandom\b|from random\b)/m;

export function usesChance({ inputs }: CellResult): boolean {
  return inputs.cells.some(({ text }) => CHANCE.test(text));
}

export function reseed(): Edit {
  const seed = Math.ceil(Math.random() * 2 ** 30);
  return (notebook) => ({ ...notebook, seed });
}
