let count = 0;

/** A page may explain one term twice, and each needs an id of its own. */
export function nextPopoverId(): string {
  return `term-${++count}`;
}
