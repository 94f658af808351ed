import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { nameAndId } from '../../../lib/classroom/grading/messages.ts';
import type { Row } from '../../../lib/classroom/grading/table.ts';
import type { WrittenQuestion } from '../../../lib/classroom/grading/written.ts';
import { Dialog } from './Dialog.tsx';
import { Neighbours } from './Neighbours.tsx';
import { OverrideForm } from './OverrideForm.tsx';
import type { View } from './view.ts';
import { WrittenView } from './WrittenView.tsx';
import { writtenMessages as words } from './written-messages.ts';
import './student.css';

interface Props {
  readonly view: View;
  readonly questions: readonly WrittenQuestion[];
  readonly question: WrittenQuestion;
  readonly onQuestion: (exercise: string) => void;
  readonly onClose: () => void;
}

const firstOf = ({ toMark, rows }: WrittenQuestion): Row => toMark.at(0) ?? rows[0];

/** Goes through everyone's answer to one written question. */
export function MarkingDialog({
  view,
  questions,
  question,
  onQuestion,
  onClose,
}: Props): JSX.Element {
  const { exercise, index, rows, toMark } = question;
  const [key, setKey] = useState(firstOf(question).key);
  const [said, setSaid] = useState('');
  const row = rows.find((one) => one.key === key) ?? firstOf(question);
  const at = rows.indexOf(row);
  const { submission, cells } = row.counted;
  const { outOf } = cells[index];
  const isDone = questions.every((one) => one.toMark.length === 0);
  const name = useRef<HTMLHeadingElement>(null);
  // A long answer leaves the dialog scrolled past the start of the next.
  useEffect(() => name.current?.scrollIntoView({ block: 'nearest' }), [exercise, row.key]);

  function step(by: number): void {
    setKey((rows[at + by] ?? row).key);
  }

  function goOn(points: number | null): void {
    setSaid(points === null ? '' : words.gave(row.person.name || row.person.id, points, outOf));
    const others = [...rows.slice(at + 1), ...rows.slice(0, at)];
    const next = others.find((one) => toMark.includes(one));
    const nextQuestion = questions.find((one) => one !== question && one.toMark.length > 0);
    if (next) setKey(next.key);
    else if (nextQuestion) {
      onQuestion(nextQuestion.exercise);
      setKey(firstOf(nextQuestion).key);
    } else if (toMark.length === 0) step(1);
  }

  const neighbours = <Neighbours rows={rows} row={row} onGo={(other) => setKey(other.key)} />;
  const title = `${index + 1}. ${view.exercises[index].title}`;
  return (
    <Dialog wide title={title} tools={neighbours} onClose={onClose}>
      <p role="status">
        <strong>{words.place(at + 1, rows.length)}</strong>
        <span class="visually-hidden">, {nameAndId(row.person)}</span> ·{' '}
        {isDone ? words.done : `${words.progress(toMark.length, rows.length)}.`}{' '}
        <span class="muted">{said}</span>
      </p>
      <div class="column grade-pane grade-marking">
        <h3 ref={name}>{nameAndId(row.person)}</h3>
        <WrittenView
          {...{ row, index }}
          assignment={view.table.gradebook.assignment}
          score={row.counted}
        >
          <OverrideForm
            key={`${exercise} ${row.key}`}
            {...{ view, row, submission, outOf }}
            of={exercise}
            inTurn={{ step, goOn }}
          />
          <p class="muted">{words.keys}</p>
        </WrittenView>
      </div>
    </Dialog>
  );
}
