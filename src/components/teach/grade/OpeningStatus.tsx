import type { JSX } from 'preact';
import { gradebookHash, keyOf } from '../stored/places.ts';
import { messages } from './messages.ts';
import { LONGEST_LIST, SHORT_LIST } from './Notices.tsx';
import { ProgressBar } from './ProgressBar.tsx';
import { RefusedList } from './RefusedList.tsx';
import type { Sorted } from './take-pile.ts';
import type { Opening } from './use-opening.ts';

const words = messages.opening;

function PileReport({ sorted }: { readonly sorted: Sorted }): JSX.Element | null {
  const { landed, leftOut, refused, isRosterUnused } = sorted;
  if (landed.length + leftOut.length + refused.length === 0) return null;
  return (
    <section class="notice is-waiting no-print" aria-labelledby="grade-sorted">
      <h2 id="grade-sorted">{words.sorted}</h2>
      <ul class="grade-list">
        {landed.map((one) => (
          <li key={keyOf(one.place)}>
            <span>
              <a href={gradebookHash(one.place)}>{one.gradebook.assignment.title}</a>{' '}
              <span class="muted">{words.inClass(one.className)}</span>
            </span>
            {words.report(one) || words.noHandIns}
          </li>
        ))}
        {leftOut.slice(0, LONGEST_LIST).map(({ title, count, cause }, index) => (
          <li key={index}>
            <strong>{title}</strong> {words.leftOut(count)} {cause}
          </li>
        ))}
      </ul>
      {isRosterUnused && <p>{words.rosterUnused}</p>}
      {refused.length > 0 && (
        <details open={refused.length <= SHORT_LIST}>
          <summary>{messages.attention.refused(refused.length)}</summary>
          <RefusedList refused={refused} />
        </details>
      )}
    </section>
  );
}

/** How far dropped files have got, and what became of them. */
export function OpeningStatus({ opening }: { readonly opening: Opening }): JSX.Element {
  const { progress, error, sorted } = opening;
  return (
    <>
      {progress && <ProgressBar {...progress} />}
      {error && (
        <p class="notice is-illegal grade-lines no-print" role="alert">
          {error}
        </p>
      )}
      <div class="grade-live" aria-live="polite">
        {sorted && <PileReport sorted={sorted} />}
      </div>
    </>
  );
}
