import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isAssignmentLink } from '../../../lib/classroom/assignment.ts';
import { inputFile } from '../../../lib/classroom/intake/input-files.ts';
import { readGradebook } from '../stored/gradebooks.ts';
import { type Address, gradebookHash, keyOf, readAddress } from '../stored/places.ts';
import { ChoiceDialog } from './ChoiceDialog.tsx';
import { GradebookScreen } from './GradebookScreen.tsx';
import { messages } from './messages.ts';
import { OpeningStatus } from './OpeningStatus.tsx';
import { StartScreen } from './StartScreen.tsx';
import { useGradebook } from './use-gradebook.ts';
import { useOpening } from './use-opening.ts';
import { useOwnEdition } from './use-own-edition.ts';
import './grade.css';
import './list.css';

/** `isOpening` is for a page that shows this only once its address names a gradebook. */
export function Grading({ isOpening = false }: { readonly isOpening?: boolean }): JSX.Element {
  const { shown, saving, actions } = useGradebook();
  const [address, setAddress] = useState<Address | null>(null);
  const opening = useOpening({
    site: () => actions.place() ?? { classId: null, assignmentId: null },
    show: actions.show,
  });
  const edit = useOwnEdition(shown, actions);
  const key = shown && keyOf(shown.place);

  // The address names the open gradebook, so that a reload and the Back button both work.
  useEffect(() => {
    async function follow(moved?: Event): Promise<void> {
      const { hash } = location;
      const named = readAddress(hash);
      if (hash === '#sample') opening.openSample();
      else if (isAssignmentLink(hash)) opening.take([inputFile(messages.opening.link, hash)]);
      else if (named.place) {
        const gradebook = await readGradebook(named.place);
        if (location.hash !== hash) return;
        actions.show(gradebook && { place: named.place, gradebook });
        setAddress(named);
      } else if (hash === '' && moved) {
        // Not on arrival, when files chosen before the script came are already being read.
        opening.dismiss();
        actions.show(null);
      }
    }
    void follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  useEffect(() => {
    const named = readAddress(location.hash).place;
    if (!shown || (named && keyOf(named) === key)) return;
    setAddress(null);
    const hash = gradebookHash(shown.place);
    history[location.hash === '' ? 'pushState' : 'replaceState'](null, '', hash);
  }, [key]);

  const status = (
    <>
      {edit && (
        <p class="notice is-waiting no-print" role="status">
          {messages.editions.takenUp(edit)}
        </p>
      )}
      <OpeningStatus opening={opening} />
    </>
  );

  return (
    <div class="grade">
      {shown ? (
        <GradebookScreen key={key} {...{ ...shown, address, saving, actions, opening, status }} />
      ) : (
        (!isOpening || address) && <StartScreen {...{ opening, status }} />
      )}
      <ChoiceDialog opening={opening} />
    </div>
  );
}
