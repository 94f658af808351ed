import { Fragment } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  changeCell,
  type Edit,
  insertCell,
  moveCell,
  removeCell,
} from '../../lib/notebook/edits.ts';
import { type Addition, cellsFor } from '../../lib/notebook/new-cells.ts';
import { type Cell, cellNumbers, type Notebook } from '../../lib/notebook/notebook.ts';
import { roleOf } from '../../lib/problems/roles.ts';
import { AddCell } from './AddCell.tsx';
import { CellTools } from './CellTools.tsx';
import { CodeCellView } from './CodeCellView.tsx';
import type { CellLink } from './cell-link.ts';
import { viewOf } from './cell-view.ts';
import { messages } from './messages.ts';
import { Redrawn } from './Redrawn.tsx';
import { TextCellView } from './TextCellView.tsx';
import type { Results } from './use-results.ts';
import { TeachingContext } from './use-teaching.ts';
import './cells.css';

interface Props {
  readonly notebook: Notebook;
  readonly edit: (edit: Edit) => void;
  readonly results: Results;
  readonly link: CellLink | null;
  readonly onTeach?: () => void;
}

interface Deletion {
  readonly cell: Cell;
  readonly name: string;
  readonly index: number;
}

export function CellList({ notebook, edit, results, link, onTeach }: Props) {
  const teaching = useContext(TeachingContext);
  const isTeaching = teaching !== null;
  const { cells, language } = notebook;
  const [deletions, setDeletions] = useState<readonly Deletion[]>([]);
  const list = useRef<HTMLDivElement>(null);
  const names = cellNumbers(notebook).map((number, index) =>
    messages.cell.name(cells[index].kind, number),
  );

  // Moving or removing an element drops the focus, so each such edit says where it goes next.
  const nextFocus = useRef<string | null>(null);
  useLayoutEffect(() => {
    if (nextFocus.current) list.current?.querySelector<HTMLElement>(nextFocus.current)?.focus();
    nextFocus.current = null;
  });

  // An embed of a cell's step shows that cell alone.
  const hasLinked = cells.some(({ id }) => id === link?.id);
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.toggleAttribute('data-cell-alone', hasLinked && root.hasAttribute('data-embedded'));
    return () => root.removeAttribute('data-cell-alone');
  }, [hasLinked]);

  function editThenFocus(change: Edit, cell: Cell | null, selector: string): void {
    nextFocus.current = cell ? `[data-cell="${CSS.escape(cell.id)}"] ${selector}` : selector;
    edit(change);
  }

  function add(addition: Addition, index: number): void {
    const added = cellsFor(addition);
    const insert: Edit = (before) =>
      added.reduce((grown, cell, at) => insertCell(cell, index + at)(grown), before);
    editThenFocus(insert, added[0], 'textarea');
  }

  function remove(cell: Cell, index: number): void {
    if (results.running === cell.id) results.runner.stop();
    setDeletions((before) => [...before, { cell, index, name: names[index] }]);
    editThenFocus(removeCell(cell.id), null, '.cell-deleted button');
  }

  function undo({ cell, index }: Deletion): void {
    setDeletions(deletions.slice(0, -1));
    editThenFocus(insertCell(cell, index), cell, '[data-action="delete"]');
  }

  function gapAt(index: number) {
    const last = deletions.at(-1);
    const after = index === 0 ? null : names[index - 1];
    const isLast = index === cells.length;
    return (
      <>
        {last && Math.min(last.index, cells.length) === index && (
          <p class="cell-deleted no-print" role="status">
            {messages.cell.deleted(last.name)}
            <button type="button" class="button small" onClick={() => undo(last)}>
              {messages.cell.undo}
            </button>
          </p>
        )}
        <Redrawn when={[after, index, isLast, isTeaching]}>
          {() => (
            <AddCell
              {...{ after, isLast, isTeaching, onTeach }}
              onAdd={(addition) => add(addition, index)}
            />
          )}
        </Redrawn>
      </>
    );
  }

  function cellAt(cell: Cell, index: number) {
    const name = names[index];
    const isLast = index === cells.length - 1;
    const shared = {
      name,
      onChange: (change: Parameters<typeof changeCell>[1]) => edit(changeCell(cell.id, change)),
      tools: (
        <CellTools
          name={name}
          isFirst={index === 0}
          isLast={isLast}
          onMove={(by) => editThenFocus(moveCell(cell.id, by), cell, `[data-by="${by}"]`)}
          onDelete={() => remove(cell, index)}
        />
      ),
    };
    // Each edit is read back from storage, so even a cell that has not changed is a new object.
    const when = [JSON.stringify(cell), name, index, isLast];
    if (cell.kind === 'text') {
      const isPrompt = cells[index + 1]?.role === 'problem';
      const { isStudentsCopy } = notebook;
      return (
        <Redrawn when={[...when, isPrompt]}>
          {() => <TextCellView {...{ cell, isPrompt, isStudentsCopy }} {...shared} />}
        </Redrawn>
      );
    }
    const view = viewOf(cell, name, results);
    const { result, ...plain } = view;
    const linked = link?.id === cell.id ? link : null;
    const running = view.standing === 'running' && results;
    return (
      <Redrawn when={[...when, language, result, JSON.stringify(plain), running, link]}>
        {() => <CodeCellView {...{ cell, language, view, results, linked }} {...shared} />}
      </Redrawn>
    );
  }

  return (
    <div ref={list} class="cell-list" data-teaching={isTeaching || undefined}>
      {gapAt(0)}
      {cells.map((cell, index) => (
        <Fragment key={cell.id}>
          {/* biome-ignore lint/a11y/useSemanticElements: a cell is not a set of form fields. */}
          <div
            class={`notebook-cell cell-${cell.kind}`}
            role="group"
            aria-label={names[index]}
            data-cell={cell.id}
            data-role={(isTeaching && roleOf(cell)) || undefined}
            data-linked={link?.id === cell.id || undefined}
            data-has-run={
              (cell.kind === 'code' && !!viewOf(cell, names[index], results).result) || undefined
            }
          >
            {cellAt(cell, index)}
          </div>
          {teaching && <teaching.tools.AfterCell {...{ cell, teaching }} />}
          {gapAt(index + 1)}
        </Fragment>
      ))}
    </div>
  );
}
