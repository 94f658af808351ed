import type { JSX } from 'preact';
import { classKey, classSlot } from '../stored/places.ts';
import { readRecord } from '../stored/records.ts';
import { useStored } from '../stored/use-stored.ts';
import { messages } from './messages.ts';
import { classUrl } from './use-opening.ts';

/** The way from a gradebook back to its class. */
export function ClassCrumb({ classId }: { readonly classId: string }): JSX.Element {
  const schoolClass = useStored(
    () => readRecord(classSlot(classId)),
    (key) => key === classKey(classId),
  );
  return <a href={classUrl(classId)}>{schoolClass?.name ?? messages.gradebook.theClass}</a>;
}
