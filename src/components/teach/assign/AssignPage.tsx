import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { type Draft, draftOf, emptyDraft } from '../../../lib/classroom/assign/draft.ts';
import type { Outline } from '../../../lib/classroom/assign/outline.ts';
import {
  ASSIGNMENT_LIMITS,
  type Assignment,
  newAssignmentId,
} from '../../../lib/classroom/assignment.ts';
import { isSameEdition } from '../../../lib/classroom/differences.ts';
import { localZone } from '../../../lib/classroom/due.ts';
import { inPlaceOf, isNewer, latestEdition, nextEdition } from '../../../lib/classroom/editions.ts';
import { hasOwnMaterial, isFromStudents } from '../../../lib/classroom/own-material.ts';
import { InputError } from '../../../lib/common/input-error.ts';
import { currentLanguage, onLanguageChange } from '../../language/language.ts';
import {
  saveAssignment,
  savedAssignment,
  watchAssignment,
} from '../../progress/saved-assignments.ts';
import { AlreadySet } from './AlreadySet.tsx';
import { AssignForm } from './AssignForm.tsx';
import { messages } from './messages.ts';
import { ownMessages } from './own-messages.ts';
import { Ready } from './Ready.tsx';
import { ReplaceDialog } from './ReplaceDialog.tsx';
import { SavedList } from './SavedList.tsx';
import { takeLaterLessons } from './stored-lessons.ts';

/** With a draft, the form shows; a finished assignment beside it is the one being edited. */
type Screen =
  | { draft: Draft; finished?: Assignment; lessonId?: string }
  | { draft?: undefined; finished: Assignment; notice?: string };

const blankScreen = (): Screen => ({ draft: emptyDraft(currentLanguage()) });

const editScreen = (finished: Assignment): Screen => ({
  draft: draftOf(finished, localZone()),
  finished,
});

/**
 * `#own=ID` starts an assignment with that lesson, and `#edit=ID` edits a saved assignment. Either is
 * taken off the address, so a reload keeps the draft.
 */
function screenFromAddress(): Screen | undefined {
  const [, kind, id] = /^#(own|edit)=(.+)/.exec(location.hash) ?? [];
  const saved = kind === 'edit' && savedAssignment(id);
  if (kind !== 'own' && !saved) return undefined;
  const screen = saved
    ? editScreen(saved)
    : { draft: { ...emptyDraft(currentLanguage()), wanted: [id] }, lessonId: id };
  history.replaceState({ screen }, '', location.pathname + location.search);
  return screen;
}

// Safari refuses more than 100 changes to the history in ten seconds.
const KEEP_AFTER_MILLISECONDS = 200;

export function AssignPage({ outline }: { outline: Outline }): JSX.Element {
  const [screen, setScreen] = useState<Screen>(
    () => screenFromAddress() ?? history.state?.screen ?? blankScreen(),
  );
  const [clash, setClash] = useState<{ saved: Assignment; opened: Assignment } | null>(null);
  const { draft, finished } = screen;
  const lessonId = screen.draft && screen.lessonId;

  // An edit in another tab must not leave this one sharing, or building on, an older edition.
  useEffect(() => {
    if (!finished) return;
    const follow = (): void =>
      setScreen((old) =>
        old.finished?.id === finished.id
          ? { ...old, finished: latestEdition(old.finished, savedAssignment(finished.id)) }
          : old,
      );
    follow();
    return watchAssignment(finished.id, follow);
  }, [finished?.id]);

  useEffect(() => {
    function follow(): void {
      const asked = screenFromAddress();
      if (asked) setScreen(asked);
    }
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  // A new assignment follows the page's language switch; one that is being edited keeps its own.
  useEffect(
    () =>
      onLanguageChange((language) =>
        setScreen((old) =>
          old.draft && !old.finished ? { ...old, draft: { ...old.draft, language } } : old,
        ),
      ),
    [],
  );

  // Kept in the tab's history entry, so that a reload or a look at a lesson loses nothing.
  // A later effect would leave the last screen's timer time to write over what `show` has kept.
  useLayoutEffect(() => {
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

  /** `brought` is an edition from a file that this browser had not seen. */
  function keep(assignment: Assignment, brought?: Assignment): void {
    const taken = brought ? takeLaterLessons(brought) : [];
    setClash(null);
    saveAssignment(assignment);
    show({
      finished: assignment,
      ...(taken.length > 0 && { notice: ownMessages.tookLater(taken) }),
    });
  }

  function finish(made: Assignment): void {
    const before = finished ?? savedAssignment(made.id);
    if (!before) keep(made);
    else keep(isSameEdition(before, made) ? before : nextEdition(made, [before], new Date()));
  }

  function open(opened: Assignment): void {
    const saved = savedAssignment(opened.id);
    if (isFromStudents(opened)) {
      if (!saved || !hasOwnMaterial(saved)) throw new InputError(ownMessages.students.refused);
      show({ finished: saved, notice: ownMessages.students.openedOwn });
    } else if (saved && !isSameEdition(saved, opened)) setClash({ saved, opened });
    else if (saved) keep(inPlaceOf(saved, latestEdition(saved, opened), new Date()));
    else keep(opened, opened);
  }

  function copy(assignment: Assignment): void {
    const title = messages.ready.copyOf(assignment.title).slice(0, ASSIGNMENT_LIMITS.title);
    show({ draft: draftOf({ ...assignment, id: newAssignmentId(), title }, localZone()) });
  }

  return (
    <div class="assign column">
      {lessonId && <AlreadySet lessonId={lessonId} onEdit={(one) => show(editScreen(one))} />}
      {draft ? (
        <AssignForm
          key={draft.id}
          outline={outline}
          draft={draft}
          onChange={(next) => setScreen({ draft: next, finished, lessonId })}
          onFinish={finish}
          editing={finished}
          onCancel={() => finished && show({ finished })}
        />
      ) : (
        <Ready
          key={`${finished.id} ${finished.editedAt}`}
          assignment={finished}
          notice={screen.notice}
          onEdit={() => show(editScreen(finished))}
          onCopy={() => copy(finished)}
          onNew={() => show(blankScreen())}
        />
      )}
      <SavedList key={`${finished?.id} ${finished?.editedAt} ${!draft}`} onOpen={open} />
      {clash && (
        <ReplaceDialog
          {...clash}
          onChoose={(chosen) =>
            keep(
              inPlaceOf(clash.saved, chosen, new Date()),
              isNewer(chosen, clash.saved) ? chosen : undefined,
            )
          }
          onClose={() => setClash(null)}
        />
      )}
    </div>
  );
}
