import { Fragment } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  changeCell,
  type Edit,
  insertCell,
  moveCell,
  removeCell,
} from '../../lib/notebook/edits.ts';
import { type Cell, cellNumber, type Notebook, newCell } from '../../lib/notebook/notebook.ts';
import { AddCell } from './AddCell.tsx';
import { CellTools } from './CellTools.tsx';
import { CodeCellView } from './CodeCellView.tsx';
import { messages } from './messages.ts';
import { TextCellView } from './TextCellView.tsx';
import type { Results } from './use-results.ts';
import './cells.css';

interface Props {
  readonly notebook: Notebook;
  readonly edit: (edit: Edit) => void;
  readonly results: Results;
}

interface Deletion {
  readonly cell: Cell;
  readonly name: string;
  readonly index: number;
}

export function CellList({ notebook, edit, results }: Props) {
  const { cells, language } = notebook;
  const [deletions, setDeletions] = useState<readonly Deletion[]>([]);
  const list = useRef<HTMLDivElement>(null);
  const nameOf = (cell: Cell): string => messages.cell.name(cell.kind, cellNumber(notebook, cell));

  // Moving or removing an element drops the focus, so each such edit says where it goes next.
  const nextFocus = useRef<string | null>(null);
  useLayoutEffect(() => {
    if (nextFocus.current) list.current?.querySelector<HTMLElement>(nextFocus.current)?.focus();
    nextFocus.current = null;
  });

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
    setDeletions([...deletions, { cell, index, name: nameOf(cell) }]);
    editThenFocus(removeCell(cell.id), null, '.cell-deleted button');
  }

  function undo({ cell, index }: Deletion): void {
    setDeletions(deletions.slice(0, -1));
    editThenFocus(insertCell(cell, index), cell, '[data-action="delete"]');
  }

  function gapAt(index: number) {
    const last = deletions.at(-1);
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
        <AddCell
          after={index === 0 ? null : nameOf(cells[index - 1])}
          isLast={index === cells.length}
          onAdd={(kind) => add(kind, index)}
        />
      </>
    );
  }

  return (
    <div ref={list}>
      {gapAt(0)}
      {cells.map((cell, index) => {
        const name = nameOf(cell);
        const shared = {
          name,
          onChange: (change: Parameters<typeof changeCell>[1]) => edit(changeCell(cell.id, change)),
          tools: (
            <CellTools
              name={name}
              isFirst={index === 0}
              isLast={index === cells.length - 1}
              onMove={(by) => editThenFocus(moveCell(cell.id, by), cell, `[data-by="${by}"]`)}
              onDelete={() => remove(cell, index)}
            />
          ),
        };
        return (
          <Fragment key={cell.id}>
            {/* biome-ignore lint/a11y/useSemanticElements: a cell is not a set of form fields. */}
            <div
              class={`notebook-cell cell-${cell.kind}`}
              role="group"
              aria-label={name}
              data-cell={cell.id}
            >
              {cell.kind === 'text' ? (
                <TextCellView cell={cell} {...shared} />
              ) : (
                <CodeCellView cell={cell} language={language} results={results} {...shared} />
              )}
            </div>
            {gapAt(index + 1)}
          </Fragment>
        );
      })}
    </div>
  );
}
