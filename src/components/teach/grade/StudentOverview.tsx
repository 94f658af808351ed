import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatInstant, instantIn, wallTimeIn } from '../../../lib/classroom/due.ts';
import { decideAbout, TOTAL } from '../../../lib/classroom/grading/decisions.ts';
import { suggestionsFor } from '../../../lib/classroom/grading/match.ts';
import { nameAndId } from '../../../lib/classroom/grading/messages.ts';
import type { Row } from '../../../lib/classroom/grading/table.ts';
import { messageOf } from '../../../lib/common/input-error.ts';
import { Attach } from './Attach.tsx';
import { OverrideForm } from './OverrideForm.tsx';
import { studentMessages as words } from './student-messages.ts';
import type { View } from './view.ts';

interface Props {
  readonly view: View;
  readonly row: Row;
}

function Extension({ view, row }: Props): JSX.Element {
  const { extension } = row.decisions;
  const due = view.table.gradebook.assignment.due?.at ?? Date.now();
  const [typed, setTyped] = useState(wallTimeIn(extension ?? due, view.zone));
  const [error, setError] = useState('');
  const set = (until: string | null): void =>
    view.decide((decisions) => decideAbout(decisions, row.keys, { extension: until }));

  function grant(event: Event): void {
    event.preventDefault();
    try {
      set(instantIn(typed, view.zone));
      setError('');
    } catch (cause) {
      setError(messageOf(cause));
    }
  }

  return (
    <form class="grade-extension" onSubmit={grant}>
      <label class="field">
        {words.extendTo(view.zone)}
        <input
          type="datetime-local"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button">
        {words.grant}
      </button>
      {extension && (
        <button type="button" class="button quiet" onClick={() => set(null)}>
          {words.withdraw}
        </button>
      )}
      <p class={error ? 'field-error' : 'muted'} role="status">
        {error || (extension && words.extended(formatInstant(extension, view.zone)))}
      </p>
    </form>
  );
}

/** The decisions that concern a student's whole grade. */
export function StudentOverview({ view, row }: Props): JSX.Element {
  const { scores, counted, claims } = row;
  return (
    <>
      <h3>{words.handIns}</h3>
      {scores.length === 0 && <p>{words.nothingHandedIn}</p>}
      <ul class="grade-list is-stacked">
        {scores.map(
          (score) =>
            score.submission && (
              <li key={score.submission.key}>
                <span>
                  {words.handIn(formatInstant(score.submission.savedAt, view.zone), score)}{' '}
                  {scores.length > 1 && score === counted && (
                    <span class="badge is-done">{words.counts}</span>
                  )}
                </span>
                <code>{score.submission.path}</code>
              </li>
            ),
        )}
      </ul>
      <h3>{words.decisions}</h3>
      <OverrideForm view={view} row={row} of={TOTAL} outOf={view.table.possible} />
      <Extension view={view} row={row} />
      <label class="choice">
        <input
          type="checkbox"
          checked={row.decisions.excused}
          onChange={({ currentTarget: { checked } }) =>
            view.decide((decisions) => decideAbout(decisions, row.keys, { excused: checked }))
          }
        />
        {words.excuse}
      </label>
      {claims.map((claim) => (
        <details key={claim.key} open={claim.doubt !== null}>
          <summary>{words.move(nameAndId(claim.submissions[0].student))}</summary>
          <Attach
            view={view}
            claim={claim}
            suggestions={claim.doubt ? suggestionsFor(claim, view.table.directory) : []}
          />
        </details>
      ))}
    </>
  );
}
