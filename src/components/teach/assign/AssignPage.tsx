import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Draft, draftOf, emptyDraft } from '../../../lib/classroom/assign/draft.ts';
import type { Outline } from '../../../lib/classroom/assign/outline.ts';
import {
  ASSIGNMENT_LIMITS,
  type Assignment,
  newAssignmentId,
} from '../../../lib/classroom/assignment.ts';
import { localZone } from '../../../lib/classroom/due.ts';
import { currentLanguage } from '../../language/language.ts';
import { AssignForm } from './AssignForm.tsx';
import { messages } from './messages.ts';
import { Ready } from './Ready.tsx';
import { SavedList } from './SavedList.tsx';
import { saveAssignment } from './saved-assignments.ts';

/** With a draft, the form shows; a finished assignment beside it is the one being edited. */
type Screen = { draft: Draft; finished?: Assignment } | { draft?: undefined; finished: Assignment };

const blankScreen = (): Screen => ({ draft: emptyDraft(currentLanguage()) });

// Safari refuses more than 100 changes to the history in ten seconds.
const KEEP_AFTER_MILLISECONDS = 200;

export function AssignPage({ outline }: { outline: Outline }): JSX.Element {
  const [screen, setScreen] = useState<Screen>(() => history.state?.screen ?? blankScreen());

  // Kept in the tab's history entry, so that a reload or a look at a lesson loses nothing.
  useEffect(() => {
    const timer = setTimeout(() => history.replaceState({ screen }, ''), KEEP_AFTER_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [screen]);

  function show(next: Screen): void {
    history.replaceState({ screen: next }, '');
    setScreen(next);
    scrollTo(0, 0);
    requestAnimationFrame(() =>
      document.getElementById('assign-start')?.focus({ preventScroll: true }),
    );
  }

  function finish(finished: Assignment): void {
    saveAssignment(finished);
    show({ finished });
  }

  function copy(assignment: Assignment): void {
    const title = messages.ready.copyOf(assignment.title).slice(0, ASSIGNMENT_LIMITS.title);
    show({ draft: draftOf({ ...assignment, id: newAssignmentId(), title }, localZone()) });
  }

  const { draft, finished } = screen;
  return (
    <div class="assign column">
      {draft ? (
        <AssignForm
          outline={outline}
          draft={draft}
          onChange={(next) => setScreen({ draft: next, finished })}
          onFinish={finish}
          onCancel={finished && (() => show({ finished }))}
        />
      ) : (
        <Ready
          key={finished.id}
          assignment={finished}
          onEdit={() => show({ draft: draftOf(finished, localZone()), finished })}
          onCopy={() => copy(finished)}
          onNew={() => show(blankScreen())}
        />
      )}
      <SavedList key={`${finished?.id} ${!draft}`} onOpen={finish} />
    </div>
  );
}
