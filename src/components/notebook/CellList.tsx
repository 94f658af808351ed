import { Fragment } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  changeCell,
  type Edit,
  insertCell,
  moveCell,
  removeCell,
} from '../../lib/notebook/edits.ts';
import { type Cell, cellNumbers, type Notebook, newCell } from '../../lib/notebook/notebook.ts';
import { AddCell } from './AddCell.tsx';
import { CellTools } from './CellTools.tsx';
import { CodeCellView } from './CodeCellView.tsx';
import type { CellLink } from './cell-link.ts';
import { viewOf } from './cell-view.ts';
import { messages } from './messages.ts';
import { Redrawn } from './Redrawn.tsx';
import { TextCellView } from './TextCellView.tsx';
import type { Results } from './use-results.ts';
import './cells.css';

interface Props {
  readonly notebook: Notebook;
  readonly edit: (edit: Edit) => void;
  readonly results: Results;
  readonly link: CellLink | null;
}

interface Deletion {
  readonly cell: Cell;
  readonly name: string;
  readonly index: number;
}

export function CellList({ notebook, edit, results, link }: Props) {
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

  function add(kind: Cell['kind'], index: number): void {
    const cell = newCell(kind);
    editThenFocus(insertCell(cell, index), cell, 'textarea');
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
        <Redrawn when={[after, index, isLast]}>
          {() => <AddCell after={after} isLast={isLast} onAdd={(kind) => add(kind, index)} />}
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
      return <Redrawn when={when}>{() => <TextCellView cell={cell} {...shared} />}</Redrawn>;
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
    <div ref={list} class="cell-list">
      {gapAt(0)}
      {cells.map((cell, index) => (
        <Fragment key={cell.id}>
          {/* biome-ignore lint/a11y/useSemanticElements: a cell is not a set of form fields. */}
          <div
            class={`notebook-cell cell-${cell.kind}`}
            role="group"
            aria-label={names[index]}
            data-cell={cell.id}
            data-linked={link?.id === cell.id || undefined}
            data-has-run={
              (cell.kind === 'code' && !!viewOf(cell, names[index], results).result) || undefined
            }
          >
            {cellAt(cell, index)}
          </div>
          {gapAt(index + 1)}
        </Fragment>
      ))}
    </div>
  );
}
