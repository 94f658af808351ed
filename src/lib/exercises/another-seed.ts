import type { Variant } from './exercise.ts';

/** An exercise may have few variants, or only one for a teacher's settings. */
const MOST_TRIES = 40;

function subjectOf({ subject, prompt, listing, diagram, task }: Variant): string {
  return subject ?? JSON.stringify([prompt, listing, diagram, task]);
}

/** A seed for another question than a student's `own`, whose answer a spare would show them. */
export function anotherSeed(variantOf: (seed: string) => Variant, own?: string): string {
  const avoided = own === undefined ? undefined : subjectOf(variantOf(own));
  for (let tries = 1; ; tries++) {
    const seed = Math.random().toString(36).slice(2);
    if (!avoided || tries === MOST_TRIES || subjectOf(variantOf(seed)) !== avoided) return seed;
  }
}
