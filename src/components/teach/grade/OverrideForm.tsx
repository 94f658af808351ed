import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  MAX_COMMENT,
  MAX_OVERRIDE,
  TOTAL,
  withOverride,
} from '../../../lib/classroom/grading/decisions.ts';
import type { Submission } from '../../../lib/classroom/grading/gradebook.ts';
import { overrideOf, roundPoints } from '../../../lib/classroom/grading/score.ts';
import type { Row } from '../../../lib/classroom/grading/table.ts';
import { answerKey, isWritten } from '../../../lib/classroom/grading/written.ts';
import { readPoints } from '../../../lib/classroom/points.ts';
import { studentMessages } from './student-messages.ts';
import type { View } from './view.ts';

interface Props {
  readonly view: View;
  readonly row: Row;
  /** An exercise's id, or `TOTAL`. */
  readonly of: string;
  readonly outOf: number;
  /** The hand-in whose answer is on screen. */
  readonly submission?: Submission | null;
  /** For going through a class by keys. The form then takes focus. */
  readonly inTurn?: { step(by: number): void; goOn(points: number | null): void };
}

const words = studentMessages.override;

/** Saves as each field is left, so that moving to the next student loses nothing. */
export function OverrideForm({
  view,
  row,
  of,
  outOf,
  submission = null,
  inTurn,
}: Props): JSX.Element {
  const saved = overrideOf(row.decisions, of);
  const [typed, setTyped] = useState(`${saved?.points ?? ''}`);
  const [comment, setComment] = useState(saved?.comment ?? '');
  const points = typed.trim() === '' ? null : roundPoints(readPoints(typed));
  const isValid = points === null || (points >= 0 && points <= MAX_OVERRIDE);
  const isSaved = points === (saved?.points ?? null) && comment.trim() === (saved?.comment ?? '');

  const isByHand = isWritten(view.table.gradebook.assignment, of);
  const answer = isByHand ? answerKey(submission, of) : undefined;
  const field = useRef<HTMLInputElement>(null);
  // Marking by keys is quick, and 5 for 0.5 is an easy slip.
  const isNewBonus = isByHand && isValid && (points ?? 0) > outOf && points !== saved?.points;
  const [isAsked, setAsked] = useState(false);

  function selectPoints(): void {
    field.current?.focus({ preventScroll: true });
    field.current?.select();
  }

  function takeFocus(): void {
    if (inTurn && !field.current?.form?.contains(document.activeElement)) selectPoints();
  }
  // At once, so that no key is lost between students; and again once a new dialog has opened.
  useLayoutEffect(takeFocus, []);
  useEffect(takeFocus, []);

  /** Leaving a field does not say that the old points suit a changed answer. Saving does. */
  function save(confirms = false): void {
    if (isSaved && !(confirms && saved && saved.answer !== answer)) return;
    if (isNewBonus && !confirms && comment.trim() === (saved?.comment ?? '')) return;
    const override = {
      of,
      points: isValid && (confirms || !isNewBonus) ? points : (saved?.points ?? null),
      comment: comment.trim(),
      ...(answer && { answer }),
    };
    view.decide((decisions) => withOverride(decisions, row.keys, override));
  }

  function stepByKey(event: KeyboardEvent): void {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!inTurn || !by || event.isComposing) return;
    event.preventDefault();
    save();
    if (isValid && !isNewBonus) inTurn.step(by);
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (isNewBonus && !isAsked) {
      setAsked(true);
      selectPoints();
      return;
    }
    save(true);
    if (!isValid || !inTurn) return;
    // After the last answer this form stays, and the next number must replace the one in it.
    selectPoints();
    inTurn.goOn(points);
  }

  const note = [
    saved && isSaved && words.saved,
    (points ?? 0) > outOf && words.bonus(outOf),
    isNewBonus && (isAsked ? words.confirmBonus : words.bonusUnsaved),
  ];
  return (
    <form class="grade-override" onSubmit={submit} onKeyDown={stepByKey}>
      <label class="field">
        {of === TOTAL ? words.total(outOf) : (isByHand ? words.byHand : words.points)(outOf)}
        <input
          ref={field}
          inputMode="decimal"
          value={typed}
          placeholder={isByHand ? undefined : words.asChecked}
          aria-invalid={!isValid}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setAsked(false);
          }}
          onBlur={() => save()}
        />
      </label>
      <label class="field">
        {of === TOTAL ? words.generalComment : words.comment}
        <input
          value={comment}
          maxLength={MAX_COMMENT}
          onInput={(event) => setComment(event.currentTarget.value)}
          onBlur={() => save()}
        />
      </label>
      <button type="submit" class="button">
        {inTurn ? words.saveAndGo : words.save}
      </button>
      <p class={isNewBonus ? 'notice is-current' : isValid ? 'muted' : 'field-error'} role="status">
        {isValid ? note.filter(Boolean).join(' ') : words.notPoints}
      </p>
    </form>
  );
}
