import { useMemo, useState } from 'preact/hooks';
import { insertQuestion } from '../../../lib/authoring/edits.ts';
import {
  type CodeCell,
  QUESTION_KINDS,
  type QuestionKind,
} from '../../../lib/notebook/notebook.ts';
import { newQuestion } from '../../../lib/problems/new-question.ts';
import { outlineOf } from '../../../lib/source/outline.ts';
import { Icon } from '../Icon.tsx';
import type { Teaching } from '../use-teaching.ts';
import { elementOf } from './faults.ts';
import { messages } from './messages.ts';

interface Props {
  readonly cell: CodeCell;
  readonly teaching: Teaching;
}

const words = messages.questions;

/** One button for each kind of question about a function that the cell defines. */
export function QuestionMaker({ cell, teaching: { notebook, edit, pointAt } }: Props) {
  const { language } = notebook;
  const names = useMemo(
    () => [...new Set(outlineOf(cell.text, language).functions.map(({ name }) => name))],
    [cell.text, language],
  );
  const [chosen, choose] = useState('');
  if (names.length === 0) return null;
  const name = names.includes(chosen) ? chosen : names[names.length - 1];

  function add(asks: QuestionKind): void {
    const question = newQuestion(notebook, cell, name, asks);
    edit(insertQuestion(question, cell));
    pointAt(question.id, 1);
    // At the top, it leaves room for its preview to be seen.
    requestAnimationFrame(() => elementOf(question.id)?.scrollIntoView({ behavior: 'instant' }));
  }

  return (
    <fieldset class="question-maker no-print" aria-label={`${words.from} ${name}`}>
      <p>
        {words.from}{' '}
        {names.length === 1 ? (
          <code>{name}</code>
        ) : (
          <select
            aria-label={words.function}
            value={name}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            {names.map((one) => (
              <option key={one}>{one}</option>
            ))}
          </select>
        )}
      </p>
      <div class="question-kinds">
        {QUESTION_KINDS.map((asks) => (
          <button key={asks} type="button" class="button small" onClick={() => add(asks)}>
            <Icon name="add" />
            {words.kinds[asks]}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
