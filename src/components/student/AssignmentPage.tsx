import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Outline } from '../../lib/classroom/assign/outline.ts';
import { type Assignment, assignmentHash } from '../../lib/classroom/assignment.ts';
import { latestEdition } from '../../lib/classroom/editions.ts';
import { MAX_HAND_IN_BYTES } from '../../lib/classroom/hand-in.ts';
import { onlyOwnLanguages } from '../../lib/classroom/own-items.ts';
import { studentsCopy } from '../../lib/classroom/own-material.ts';
import { OpenText } from '../common/OpenText.tsx';
import { AssignmentHead } from './AssignmentHead.tsx';
import { messages } from './messages.ts';
import { OwnTab } from './OwnTab.tsx';
import { SignIn } from './SignIn.tsx';
import { Preview, StudentWork } from './StudentWork.tsx';
import { assignmentsStartedHere } from './stored-progress.ts';
import { rememberVisit, type Visit, visitFromAddress, visitFromText } from './visit.ts';

interface AssignmentPageProps {
  outline: Outline;
  /** The assignment, where it does not come from the address. */
  given?: Assignment;
}

function StartedHere(): JSX.Element | null {
  const started = assignmentsStartedHere();
  if (started.length === 0) return null;
  return (
    <section>
      <h2>{messages.open.onDevice}</h2>
      <ul>
        {started.map((assignment) => (
          <li key={assignment.id}>
            <a href={assignmentHash(assignment)}>{assignment.title}</a>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function AssignmentPage({ outline, given }: AssignmentPageProps): JSX.Element {
  const [visit, setVisit] = useState<Visit>(() => ({
    assignment: given && studentsCopy(given),
    ...visitFromAddress(),
  }));
  const { assignment, student, brought, error } = visit;

  useEffect(() => {
    function follow(): void {
      // The skip link must not lose the assignment.
      if (location.hash === '#main') rememberVisit(visit);
      else setVisit(visitFromAddress());
    }
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, [visit]);

  function go(next: Visit): void {
    rememberVisit(next);
    setVisit(next);
  }

  const opener = (
    <OpenText
      pasteLabel={messages.open.paste}
      maxBytes={MAX_HAND_IN_BYTES}
      onText={(text) => go(visitFromText(text, assignment))}
    />
  );

  if (!assignment) {
    return (
      <div class="assignment-door column">
        <h1>{messages.open.title}</h1>
        {error && (
          <p class="notice is-illegal" role="alert">
            {error}
          </p>
        )}
        <p class="lede">{messages.open.lede}</p>
        <OwnTab />
        {opener}
        <StartedHere />
      </div>
    );
  }
  if (new URLSearchParams(location.search).has('preview')) {
    return <Preview key={location.hash} outline={outline} assignment={assignment} />;
  }
  if (!student) {
    // An old link must not show a due date that this device knows to have moved.
    const known = assignmentsStartedHere().filter(({ id }) => id === assignment.id);
    const latest = latestEdition(assignment, ...known);
    return (
      <div class="assignment-door column">
        <AssignmentHead assignment={latest} />
        <p>{messages[onlyOwnLanguages(latest) ? 'ownModeMeans' : 'modeMeans'][latest.mode]}</p>
        <OwnTab />
        <SignIn
          key={brought?.savedAt}
          assignment={assignment}
          claimed={brought?.student}
          onStudent={(student) =>
            go({
              assignment,
              student,
              brought: student.id === brought?.student.id ? brought : undefined,
            })
          }
        />
        <details>
          <summary>{messages.open.elsewhere}</summary>
          {opener}
        </details>
      </div>
    );
  }
  return (
    <StudentWork
      key={`${location.hash} ${student.id}`}
      {...{ outline, assignment, student, brought }}
      onLeave={() => go({ assignment })}
    />
  );
}
