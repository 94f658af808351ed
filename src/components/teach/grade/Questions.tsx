import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { withAttachment } from '../../../lib/classroom/grading/decisions.ts';
import { suggestionsFor } from '../../../lib/classroom/grading/match.ts';
import { messages as grading, nameAndId } from '../../../lib/classroom/grading/messages.ts';
import { Attach, attachmentTo } from './Attach.tsx';
import { messages } from './messages.ts';
import { LONGEST_LIST } from './Notices.tsx';
import type { Deciding } from './view.ts';

const words = messages.attention;

/** Asks whose the doubtful hand-ins are. A doubt that several gradebooks share is asked once. */
export function Questions({ views }: { readonly views: readonly Deciding[] }): JSX.Element | null {
  const heading = useRef<HTMLHeadingElement>(null);
  const { count, questions } = useMemo(() => {
    const all = views.flatMap((view) =>
      view.table.claims.flatMap((claim) => (claim.doubt ? { view, claim } : [])),
    );
    const distinct = [...new Map(all.map((one) => [one.claim.key, one])).values()];
    return {
      count: distinct.length,
      questions: distinct.slice(0, LONGEST_LIST).map(({ view, claim }) => ({
        ...{ view, claim },
        suggestions: suggestionsFor(claim, view.table.directory),
      })),
    };
  }, [views]);
  if (questions.length === 0) return null;
  const obvious = questions.filter(
    ({ claim, suggestions }) => claim.doubt === 'unknown-id' && suggestions.length === 1,
  );
  function acceptAll(): void {
    for (const view of new Set(obvious.map((one) => one.view))) {
      const answers = obvious
        .filter((one) => one.view === view)
        .map(({ claim, suggestions }) => attachmentTo(claim, suggestions[0]));
      view.decide((decisions) => answers.reduce(withAttachment, decisions));
    }
  }
  // The button that had focus leaves with its question.
  const keepFocus = (): void =>
    (questions.length > 1 ? heading.current : document.getElementById('grade-results'))?.focus();

  return (
    <section class="notice is-current" aria-labelledby="grade-questions">
      <h2 id="grade-questions" ref={heading} tabIndex={-1}>
        {words.questions(count)}
      </h2>
      <ul class="grade-list">
        {questions.map(({ view, claim, suggestions }) => (
          <li key={claim.key}>
            <span>
              <strong>{nameAndId(claim.submissions[0].student)}</strong>{' '}
              {claim.doubt && grading.doubts[claim.doubt](claim.submissions[0])}{' '}
              {views.length > 1 && (
                <span class="muted">{view.table.gradebook.assignment.title}</span>
              )}
            </span>
            <Attach {...{ view, claim, suggestions }} onDecided={keepFocus} />
          </li>
        ))}
      </ul>
      {obvious.length > 1 && (
        <button type="button" class="button" onClick={acceptAll}>
          {words.acceptAll(obvious.length)}
        </button>
      )}
    </section>
  );
}
