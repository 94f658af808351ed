import { newList } from '../../trace/recorder/intrinsics.ts';

const { set } = Reflect;
const owner = Array.prototype as unknown as Record<string, unknown>;
const NAMES =
  'every fill filter find forEach includes indexOf join map pop push reduce slice some'.split(' ');
const ORIGINALS = NAMES.map((name) => owner[name]);

/**
 * Runs `work` with the engine's own methods of arrays. Writing one's own `map` is a common exercise,
 * and printing must neither depend on it nor show calls of it.
 */
export function unpatched<T>(work: () => T): T {
  const patches = newList<unknown>();
  for (let i = 0; i < NAMES.length; i++) {
    const found = owner[NAMES[i]];
    if (found !== ORIGINALS[i] && set(owner, NAMES[i], ORIGINALS[i])) patches[i] = found;
  }
  try {
    return work();
  } finally {
    for (let i = 0; i < patches.length; i++) if (i in patches) owner[NAMES[i]] = patches[i];
  }
}
