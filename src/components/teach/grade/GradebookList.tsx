import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Gradebook } from '../../../lib/classroom/grading/gradebook.ts';
import { download } from '../../common/download.ts';
import { Dialog } from './Dialog.tsx';
import { messages } from './messages.ts';
import { listShelf, removeFromShelf, type Shelved } from './shelf.ts';
import type { Desk } from './use-gradebook.ts';

interface Props {
  readonly desk: Desk;
  readonly unsaved: ReadonlyMap<string, Gradebook>;
}

const words = messages.start;

export function GradebookList({ desk, unsaved }: Props): JSX.Element | null {
  const [stored, setStored] = useState<Shelved[]>([]);
  const [doomed, setDoomed] = useState<Shelved | null>(null);
  useEffect(() => void listShelf().then(setStored), []);
  const all: Shelved[] = [
    ...[...unsaved].map(([key, gradebook]) => ({ key, gradebook, data: null })),
    ...stored.filter(({ key, gradebook }) => !gradebook || !unsaved.has(key)),
  ];
  const titleOf = ({ gradebook }: Shelved): string =>
    gradebook?.assignment.title ?? words.unreadable;

  async function remove({ key }: Shelved): Promise<void> {
    desk.forget(key);
    await removeFromShelf(key);
    setStored(await listShelf());
    setDoomed(null);
  }

  if (all.length === 0) return null;
  return (
    <section class="column" aria-labelledby="grade-shelf">
      <h2 id="grade-shelf">{words.shelf}</h2>
      <ul class="grade-list">
        {all.map((shelved, index) => (
          <li key={index}>
            {shelved.gradebook ? (
              <span>
                <a href={`#book=${shelved.key}`}>{titleOf(shelved)}</a>{' '}
                <span class="muted">{words.holds(shelved.gradebook.submissions.length)}</span>
              </span>
            ) : (
              <span>
                {words.unreadable}{' '}
                <button
                  type="button"
                  class="button small"
                  onClick={() =>
                    download('gradebook.json', JSON.stringify(shelved.data), 'application/json')
                  }
                >
                  {words.saveCopy}
                </button>
              </span>
            )}
            <button
              type="button"
              class="button small quiet"
              aria-label={`${words.remove} ${titleOf(shelved)}`}
              onClick={() => setDoomed(shelved)}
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
