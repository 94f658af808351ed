// An object's writes, sorted by the field or cell that they set.

import { entryOf, groupBy } from '../common/collections.ts';
import { countUpTo } from '../puzzles/story/count-up-to.ts';
import type { Value } from '../trace/values.ts';
import { type Life, puts, type Write } from './history.ts';

/** What one field or cell is set to, and when. */
interface Settings {
  readonly steps: readonly number[];
  readonly values: readonly Value[];
}

const known = new WeakMap<Life, Map<Value, Settings>>();

export function settingsOf(life: Life, field: Value): Settings {
  if (!known.has(life)) {
    const set = puts(life).filter(({ value }) => value !== undefined);
    const split = (writes: Write[]): Settings => ({
      steps: writes.map(({ step }) => step),
      values: writes.map(({ value }) => value),
    });
    const byKey = [...groupBy(set, ({ key }) => key)];
    known.set(life, new Map(byKey.map(([key, writes]) => [key, split(writes)])));
  }
  return entryOf(known.get(life) as Map<Value, Settings>, field, () => ({ steps: [], values: [] }));
}

/** The last of them by a step. Its `step` is -1 if there was none. */
export function lastBy({ steps, values }: Settings, step: number): { step: number; value: Value } {
  const at = countUpTo(steps, step) - 1;
  return { step: steps[at] ?? -1, value: values[at] };
}
