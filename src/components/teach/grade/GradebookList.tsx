import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Gradebook } from '../../../lib/classroom/grading/gradebook.ts';
import { listClasses } from '../stored/classes.ts';
import { listGradebooks } from '../stored/gradebooks.ts';
import { gradebookHash, placeOf } from '../stored/places.ts';
import { eraseRecords, type Listed } from '../stored/records.ts';
import { useStored } from '../stored/use-stored.ts';
import { Dialog } from './Dialog.tsx';
import { messages } from './messages.ts';
import { Unreadable } from './Unreadable.tsx';
import { classUrl } from './use-opening.ts';

const words = messages.start;
const titleOf = ({ value }: Listed<Gradebook>): string =>
  value?.assignment.title ?? words.unreadable;

export function GradebookList(): JSX.Element | null {
  const all = useStored(listGradebooks) ?? [];
  const classes = (useStored(listClasses) ?? []).flatMap(({ value }) => value ?? []);
  const [doomed, setDoomed] = useState<Listed<Gradebook> | null>(null);

  async function remove({ key }: Listed<Gradebook>): Promise<void> {
    await eraseRecords([key]);
    setDoomed(null);
  }

  if (all.length + classes.length === 0) return null;
  return (
    <section class="column" aria-labelledby="grade-stored">
      <h2 id="grade-stored">{words.stored}</h2>
      <ul class="grade-list">
        {classes.map(({ id, name, assignments }) => (
          <li key={id}>
            <span>
              <a href={classUrl(id)}>{name}</a>{' '}
              <span class="muted">{words.classHolds(assignments.length)}</span>
            </span>
          </li>
        ))}
        {all.map((stored) => (
          <li key={stored.key}>
            {stored.value ? (
              <span>
                <a href={gradebookHash(placeOf(stored.key))}>{titleOf(stored)}</a>{' '}
                <span class="muted">{words.holds(stored.value.submissions.length)}</span>
              </span>
            ) : (
              <Unreadable what={words.unreadable} name="gradebook.json" data={stored.data} />
            )}
            <button
              type="button"
              class="button small quiet"
              aria-label={`${words.remove} ${titleOf(stored)}`}
              onClick={() => setDoomed(stored)}
            >
              {words.remove}
            </button>
          </li>
        ))}
      </ul>
      {doomed && (
        <Dialog title={words.removeTitle} onClose={() => setDoomed(null)}>
          <p>{words.removeWhy(titleOf(doomed))}</p>
          <div>
            <button type="button" class="button danger" onClick={() => remove(doomed)}>
              {words.removeSure}
            </button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
