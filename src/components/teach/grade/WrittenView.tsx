import type { ComponentChildren, JSX } from 'preact';
import type { Assignment } from '../../../lib/classroom/assignment.ts';
import type { Score } from '../../../lib/classroom/grading/score.ts';
import type { Row } from '../../../lib/classroom/grading/table.ts';
import { answerKey } from '../../../lib/classroom/grading/written.ts';
import { recordOf } from '../../../lib/classroom/hand-in.ts';
import { ownItemOf } from '../../../lib/classroom/own-items.ts';
import { promptOf } from '../../../lib/problems/lesson.ts';
import { Markdown } from '../../common/Markdown.tsx';
import { Code } from '../../exercises/Code.tsx';
import { AnswerText } from './AnswerText.tsx';
import { writtenMessages as words } from './written-messages.ts';

interface Props {
  readonly assignment: Assignment;
  readonly row: Row;
  readonly score: Score;
  /** The exercise's place in the assignment. */
  readonly index: number;
  /** Drawn under the answer. */
  readonly children?: ComponentChildren;
}

const STATES = { waiting: 'is-waiting', changed: 'is-current', marked: 'is-done' };

/** A written answer, beside its question and the model answer. */
export function WrittenView(props: Props): JSX.Element | null {
  const { assignment, row, score, index, children } = props;
  const { exercise: id, byHand, override } = score.cells[index];
  const found = ownItemOf(assignment, id);
  if (found?.item.kind !== 'written') return null;
  const { lesson, item } = found;
  const { isCode, solution } = item;
  const { language } = lesson;
  const marked = row.scores.find(
    ({ submission }) => answerKey(submission, id) === override?.answer,
  );

  function answerIn({ submission }: Score): JSX.Element {
    const answer = submission && recordOf(submission, id)?.answer;
    const text = typeof answer === 'string' ? answer : '';
    return <AnswerText answer={{ text, isCode }} language={language} isProse />;
  }

  return (
    <div class="grade-answer">
      <div class="column">
        <h4>{words.question}</h4>
        <Markdown text={promptOf(lesson, item)} />
        <h4>{words.modelAnswer}</h4>
        {!solution && <p class="muted">{words.noModelAnswer}</p>}
        {solution &&
          (isCode ? <Code text={solution} language={language} /> : <Markdown text={solution} />)}
      </div>
      <div class="column">
        <div class="row">
          <h4>{words.answer}</h4>
          {byHand && <span class={`badge ${STATES[byHand]}`}>{words.states[byHand]}</span>}
        </div>
        {answerIn(score)}
        {byHand === 'changed' && marked && (
          <details>
            <summary>{words.before}</summary>
            {answerIn(marked)}
          </details>
        )}
        {children}
      </div>
    </div>
  );
}
