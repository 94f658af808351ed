import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { VARIANT_LETTERS } from '../../../lib/classroom/assign/worksheet.ts';
import { type Assignment, readAssignment } from '../../../lib/classroom/assignment.ts';
import { isSameEdition } from '../../../lib/classroom/differences.ts';
import { messageOf } from '../../../lib/common/input-error.ts';
import { siteUrl } from '../../../lib/common/site-url.ts';
import { savedAssignment } from '../../progress/saved-assignments.ts';
import { messages } from './messages.ts';
import { Sheet } from './Sheet.tsx';

type Parts = keyof typeof messages.parts;

/** An address holds the students' copy. The key needs the teacher's, which is in their browser. */
function fromAddress(): { assignment?: Assignment; error?: string } {
  if (!location.hash || location.hash === '#main') return {};
  try {
    const given = readAssignment(location.hash);
    const saved = given.isStudentsCopy ? savedAssignment(given.id) : null;
    return { assignment: saved && isSameEdition(saved, given) ? saved : given };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

export function WorksheetPage(): JSX.Element {
  const [{ assignment, error }] = useState(fromAddress);
  const [count, setCount] = useState(2);
  const [parts, setParts] = useState<Parts>('both');
  const [ready, setReady] = useState(0);
  if (!assignment) {
    return (
      <p class="notice" role="alert">
        {error ?? messages.noAssignment} <a href={siteUrl('teach/')}>{messages.assign}</a>
      </p>
    );
  }

  const sheets = (isKey: boolean): JSX.Element[] =>
    VARIANT_LETTERS.slice(0, count).map((letter) => (
      <Sheet
        key={letter}
        assignment={assignment}
        letter={letter}
        isKey={isKey}
        onReady={(change) => setReady((old) => old + change)}
      />
    ));
  return (
    <>
      <div class="column no-print">
        <div class="row" style="--gap:var(--space-4)">
          <label class="field inline">
            {messages.variants}
            <select value={count} onChange={(event) => setCount(Number(event.currentTarget.value))}>
              {VARIANT_LETTERS.map((letter, index) => (
                <option key={letter} value={index + 1}>
                  {index + 1}
                </option>
              ))}
            </select>
          </label>
          <label class="field inline">
            {messages.show}
            <select
              value={parts}
              onChange={(event) => setParts(event.currentTarget.value as Parts)}
            >
              {Object.entries(messages.parts).map(([value, text]) => (
                <option key={value} value={value}>
                  {text}
                </option>
              ))}
            </select>
          </label>
          <button
            type="button"
            class="button primary"
            disabled={ready < count * (parts === 'both' ? 2 : 1)}
            onClick={() => print()}
          >
            {messages.print}
          </button>
        </div>
        <p class="muted">{messages.help}</p>
        {assignment.own && parts !== 'sheets' && (
          <p class="notice is-current">
            {assignment.isStudentsCopy ? messages.studentsCopy : messages.teachersKey}
          </p>
        )}
      </div>
      <div class="sheets">
        {parts !== 'key' && sheets(false)}
        {parts !== 'sheets' && sheets(true)}
      </div>
    </>
  );
}
