import type { Source } from '../building/source.ts';

/** A file of the solver library and its Python twin, as code that an exercise is given. */
export function helpersOf(typescript: string, python: string): Source {
  const withoutRegions = (text: string): string =>
    text.replace(/^ *(\/\/|#) ?#?(end)?region\b.*\n/gm, '');
  return { typescript: withoutRegions(typescript), python: withoutRegions(python) };
}
