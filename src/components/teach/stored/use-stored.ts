import { useEffect, useState } from 'preact/hooks';
import { watchRecords } from './records.ts';

/** What `read` gives, read again whenever a record that it depends on changes. Undefined at first. */
export function useStored<T>(
  read: () => Promise<T>,
  dependsOn: (key: string) => boolean = () => true,
): T | undefined {
  const [value, setValue] = useState<T>();
  useEffect(() => {
    const refresh = (): void => void read().then(setValue);
    refresh();
    return watchRecords((changed) => changed.some(dependsOn) && refresh());
  }, []);
  return value;
}
