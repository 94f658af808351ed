import type { JSX } from 'preact';
import { chosenLessons } from '../../../lib/classroom/assign/own-draft.ts';
import { givenByQuestions, revealsSolution } from '../../../lib/classroom/given-away.ts';
import { ownItemOf } from '../../../lib/classroom/own-items.ts';
import { givesSolutions } from '../../../lib/classroom/own-material.ts';
import type { DraftProps } from './AssignForm.tsx';
import { ownMessages } from './own-messages.ts';

const words = ownMessages.secrets;

export function Warnings({ sentences }: { sentences: readonly string[] }): JSX.Element | null {
  if (sentences.length === 0) return null;
  return (
    <div class="notice is-current column own-warnings" role="note" aria-label={words.given}>
      {sentences.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </div>
  );
}

/** Says what students will get of the teacher's own code, before the link is made. */
export function Secrets({ draft, onChange }: DraftProps): JSX.Element {
  const exercises = Object.keys(draft.points).map((id) => ({ id, points: 0 }));
  const hasProblem = exercises.some(({ id }) => ownItemOf(draft, id)?.item.kind === 'problem');
  return (
    <>
      {hasProblem && draft.mode === 'practice' && (
        <label class="choice assign-mode">
          <input
            type="checkbox"
            checked={draft.givesSolutions === true}
            onChange={({ currentTarget }) =>
              onChange({ ...draft, givesSolutions: currentTarget.checked })
            }
          />
          <span>
            <strong>{words.give}.</strong> {words.giveHelp}
          </span>
        </label>
      )}
      <Warnings sentences={givenByQuestions({ own: chosenLessons(draft), exercises })} />
      {hasProblem && (
        <small class="muted">
          {words.kept(givesSolutions(draft) || revealsSolution({ ...draft, exercises }))}
        </small>
      )}
    </>
  );
}
