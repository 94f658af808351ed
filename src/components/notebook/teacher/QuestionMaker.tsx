import { useId, useMemo, useState } from 'preact/hooks';
import { insertQuestion } from '../../../lib/authoring/edits.ts';
import { lacksOf, NEEDS } from '../../../lib/authoring/unfit-questions.ts';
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
  const name = names.includes(chosen) ? chosen : names[names.length - 1];
  const code = notebook.cells
    .slice(0, notebook.cells.indexOf(cell) + 1)
    .flatMap(({ kind, text }) => (kind === 'code' ? text : []));
  const lacks = useMemo(
    () => (name ? lacksOf(name, code, language) : []),
    [name, JSON.stringify(code), language],
  );
  const id = useId();
  if (names.length === 0) return null;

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
        {QUESTION_KINDS.map((asks) => {
          const lack = lacks.find((one) => one === NEEDS[asks]);
          return (
            <button
              key={asks}
              type="button"
              class="button small"
              disabled={lack !== undefined}
              aria-describedby={lack && `${id}-${lack}`}
              onClick={() => add(asks)}
            >
              <Icon name="add" />
              {words.kinds[asks]}
            </button>
          );
        })}
      </div>
      {lacks.map((lack) => {
        const kinds = QUESTION_KINDS.filter((asks) => NEEDS[asks] === lack);
        return (
          <p key={lack} id={`${id}-${lack}`} class="muted">
            {words.unfit(
              kinds.map((asks) => words.kinds[asks]),
              name,
              words.lacks[lack],
            )}
          </p>
        );
      })}
    </fieldset>
  );
}
