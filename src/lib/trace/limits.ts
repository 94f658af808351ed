import type { Limits } from './run.ts';

/**
 * For our own solvers, which run natively. The steps are enough for a 512 × 512 maze several
 * times over, and the frames run out before a Chromium worker's own stack does, at about 1,350.
 */
export const SOLVER_LIMITS: Pick<Limits, 'steps' | 'frames'> = { steps: 20_000_000, frames: 1_000 };
