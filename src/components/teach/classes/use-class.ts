import { useEffect, useMemo, useState } from 'preact/hooks';
import type { WholeClass } from '../../../lib/classroom/class/school-class.ts';
import { type Gradebook, gradebookFormat } from '../../../lib/classroom/grading/gradebook.ts';
import { listGradebooksOf } from '../stored/classes.ts';
import { classKey, classSlot } from '../stored/places.ts';
import { type Listed, readRecord, readRecords, watchRecords } from '../stored/records.ts';

export interface OpenClass extends WholeClass {
  readonly unreadable: readonly Listed<Gradebook>[];
}

/** A class as it is stored, kept up with every tab. Undefined at first; null if it is not here. */
export function useClass(id: string): OpenClass | null | undefined {
  const [open, setOpen] = useState<OpenClass | null>();
  const listed = useMemo(() => new Map<string, Listed<Gradebook>>(), []);

  useEffect(() => {
    const own = classKey(id);
    const stale = new Set<string>();
    // A term's gradebooks are slow to read, so only those that changed are read again.
    async function refresh(isFirst: boolean): Promise<void> {
      if (!isFirst && stale.size === 0) return;
      const keys = [...stale].filter((key) => key !== own);
      stale.clear();
      const [schoolClass, read] = await Promise.all([
        readRecord(classSlot(id)),
        isFirst ? listGradebooksOf(id) : readRecords(gradebookFormat, keys),
      ]);
      for (const key of keys) listed.delete(key);
      for (const one of read) listed.set(one.key, one);
      const all = [...listed.values()];
      const gradebooks = all.flatMap(({ value }) => value ?? []);
      const unreadable = all.filter(({ value }) => !value);
      setOpen(schoolClass && { schoolClass, gradebooks, unreadable });
    }
    let reading = refresh(true);
    return watchRecords((changed) => {
      for (const key of changed) if (key.startsWith(own)) stale.add(key);
      reading = reading.then(() => refresh(false));
    });
  }, []);

  return open;
}
