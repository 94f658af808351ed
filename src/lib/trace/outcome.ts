import type { Outcome, Problem } from './run.ts';

export function waitsForInput(outcome: Outcome | null | undefined): boolean {
  return outcome?.status === 'limit' && outcome.limit === 'input';
}

/** What went wrong, if anything did. To wait for input is no fault. */
export function faultIn(outcome: Outcome | null): Problem | null {
  return !outcome || outcome.status === 'done' || waitsForInput(outcome) ? null : outcome.problem;
}
