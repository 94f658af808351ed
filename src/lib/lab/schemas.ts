import * as v from 'valibot';
import type { Range } from '../puzzles/check-whole.ts';

export const whole = ({ min, max }: Range): v.GenericSchema<unknown, number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const count = whole({ min: 0, max: Number.MAX_SAFE_INTEGER });

/** A step named by what happens there, such as `move 4 +2`, so it survives an edit of the solver. */
export const landmark = v.pipe(v.string(), v.maxLength(60));
