import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { recordOf } from '../../lib/classroom/hand-in.ts';
import { type AssignmentProgress, statusOf } from '../../lib/classroom/in-progress/progress.ts';
import { changeCell } from '../../lib/notebook/edits.ts';
import { type CodeCell, codeCells, type Notebook } from '../../lib/notebook/notebook.ts';
import { exerciseIdOf, type Item, isItem, type OwnLesson } from '../../lib/problems/lesson.ts';
import { LoadStatus } from '../common/LoadStatus.tsx';
import { Markdown } from '../common/Markdown.tsx';
import { Code } from '../exercises/Code.tsx';
import { CodeCellView } from '../notebook/CodeCellView.tsx';
import { viewOf } from '../notebook/cell-view.ts';
import { messages as notebookMessages } from '../notebook/messages.ts';
import { useResults } from '../notebook/use-results.ts';
import { MARKS } from './Checklist.tsx';
import { messages } from './messages.ts';
import '../notebook/cells.css';
import './own-lesson.css';

export interface OwnLessonViewProps {
  /** The students' copy. */
  lesson: OwnLesson;
  progress: AssignmentProgress;
  onChoose: (id: string) => void;
}

/** An example may call a problem's function, so the student's own answer stands in its place. */
function runnable({ lesson, progress }: OwnLessonViewProps): Notebook {
  const cells = lesson.parts.flatMap((part, at): CodeCell[] => {
    const id = String(at);
    if (part.kind === 'example') return [{ ...part, kind: 'code', id }];
    if (part.kind !== 'problem' || part.entries.length === 0) return [];
    const answer = recordOf(progress.handIn, exerciseIdOf(lesson, part.name))?.answer;
    return [{ kind: 'code', id, text: typeof answer === 'string' ? answer : part.starter }];
  });
  return { title: lesson.title, language: lesson.language, cells };
}

/** A teacher's lesson, to read and run. Changes to its examples last only while it is open. */
export function OwnLessonView(props: OwnLessonViewProps): JSX.Element {
  const { lesson, progress, onChoose } = props;
  const { title, language, parts } = lesson;
  const [notebook, edit] = useState(() => runnable(props));
  const results = useResults(notebook, edit);
  const [first] = parts;
  const hasHeading = first?.kind === 'text' && /^\s*# /.test(first.text);

  function cellAt(at: number): { cell?: CodeCell; name: string } {
    const cells = codeCells(notebook);
    const index = cells.findIndex(({ id }) => id === String(at));
    return { cell: cells[index], name: notebookMessages.cell.name('code', index + 1) };
  }

  function example(at: number): JSX.Element | undefined {
    const { cell, name } = cellAt(at);
    if (!cell) return;
    const view = viewOf(cell, name, results);
    return (
      // biome-ignore lint/a11y/useSemanticElements: a cell is not a set of form fields.
      <div key={at} class="notebook-cell cell-code" role="group" aria-label={name}>
        <CodeCellView
          {...{ cell, name, language, view, results }}
          linked={null}
          tools={null}
          onChange={(change) => edit(changeCell(cell.id, change))}
        />
      </div>
    );
  }

  function item(one: Item, at: number): JSX.Element {
    const id = exerciseIdOf(lesson, one.name);
    const { cell, name } = cellAt(at);
    const status = statusOf(progress, id);
    return (
      <div key={at} class={`column own-lesson-item ${cell ? 'card' : ''}`}>
        {cell && <span class="eyebrow">{messages.yourCode(name)}</span>}
        {cell && <Code text={cell.text} language={language} />}
        <div class="row">
          <button type="button" class="button primary" onClick={() => onChoose(id)}>
            {messages.answer(one.title)}
          </button>
          <span class={status === 'new' ? 'muted' : MARKS[status]}>
            {messages.statusOf(messages.itemKinds[one.kind], messages.status[status])}
          </span>
        </div>
      </div>
    );
  }

  return (
    <article class="own-lesson">
      {!hasHeading && <h2>{title}</h2>}
      {results.loading.status === 'failed' && (
        <LoadStatus lazy={results.loading} what={notebookMessages.parser} />
      )}
      {parts.map((part, at) => {
        if (isItem(part)) return item(part, at);
        return part.kind === 'text' ? (
          <Markdown key={at} class="prose" text={part.text} />
        ) : (
          example(at)
        );
      })}
      {parts.some(({ kind }) => kind === 'example') && <p class="muted">{messages.notKept}</p>}
    </article>
  );
}
