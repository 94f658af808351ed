import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Gradebook } from '../../../lib/classroom/grading/gradebook.ts';
import { type Change, changeGradebook, readGradebook } from '../stored/gradebooks.ts';
import { classKey, keyOf, type Place } from '../stored/places.ts';
import { isUnsaved, watchRecords } from '../stored/records.ts';

export interface Shown {
  readonly place: Place;
  readonly gradebook: Gradebook;
}

/** The open gradebook. It does not change from one drawing to the next. */
export interface GradebookActions {
  current(): Gradebook | null;
  place(): Place | null;
  show(shown: Shown | null): void;
  /** Shows at once, and is stored in the background. */
  change(change: Change): void;
}

export interface OpenGradebook {
  readonly shown: Shown | null;
  readonly saving: 'saved' | 'saving' | 'failed';
  readonly actions: GradebookActions;
}

/** The records that a gradebook is read from. */
function keysOf(place: Place): string[] {
  return [keyOf(place), ...(place.classId === null ? [] : [classKey(place.classId)])];
}

export function useGradebook(): OpenGradebook {
  const [shown, setShown] = useState<Shown | null>(null);
  const [writes, setWrites] = useState(0);
  /** The key of a gradebook whose class was erased in another tab. */
  const [orphan, setOrphan] = useState('');

  const actions = useMemo((): GradebookActions & { refresh(keys: readonly string[]): void } => {
    let current: Shown | null = null;
    let pending = 0;

    function show(next: Shown | null): void {
      current = next;
      setShown(next);
    }

    async function change(apply: Change): Promise<void> {
      if (!current) return;
      const { place, gradebook: base } = current;
      const changed = { place, gradebook: apply(base) };
      show(changed);
      setWrites(++pending);
      const stored = await changeGradebook(place, base, apply).catch(() => null);
      setOrphan(stored ? '' : keyOf(place));
      if (stored && current === changed) show({ place, gradebook: stored });
      setWrites(--pending);
    }

    return {
      current: () => current?.gradebook ?? null,
      place: () => current?.place ?? null,
      show,
      change,
      async refresh(keys) {
        const before = current;
        // A write that is under way will bring what is stored.
        if (!before || pending > 0 || !keysOf(before.place).some((key) => keys.includes(key)))
          return;
        const stored = await readGradebook(before.place);
        if (stored && current === before) show({ place: before.place, gradebook: stored });
      },
    };
  }, []);

  useEffect(() => watchRecords(actions.refresh), []);

  const keys = shown ? keysOf(shown.place) : [];
  const failed = keys.includes(orphan) || isUnsaved((key) => keys.includes(key));
  return { shown, actions, saving: failed ? 'failed' : writes > 0 ? 'saving' : 'saved' };
}
