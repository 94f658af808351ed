import type { ComponentChildren, JSX } from 'preact';
import { drawCell, pointersAt } from './Cell.tsx';
import type { Cells, Pointer } from './cells.ts';
import { type CellWindow, placesIn } from './use-window.tsx';
import './array.css';
import './array-grid.css';

export interface GridRow {
  readonly index: number;
  readonly cells: Cells;
  /** Stands before its index. */
  readonly name?: string | null;
  readonly note?: ComponentChildren;
}

interface ArrayGridProps {
  rows: readonly GridRow[];
  /** The length of the longest row. */
  width: number;
  across: CellWindow;
  pointers: readonly Pointer[];
  nameColumn?(index: number): string | undefined;
}

/** An array of arrays, whose rows may differ in length. */
export function ArrayGrid(props: ArrayGridProps): JSX.Element {
  const { rows, width, across, pointers, nameColumn } = props;
  const columns = placesIn(across);
  const isEnd = (index: number): boolean => index < across.from || index >= across.to;
  const isPointedAt = (axis: number, index: number): boolean =>
    pointers.some((pointer) => pointer.axis === axis && pointer.index === index);

  return (
    <table
      class="array-grid"
      style={{ '--columns': columns.length + 2, '--rows': rows.length + 2.6 }}
    >
      <thead>
        <tr>
          <td />
          {columns.map((index) =>
            isEnd(index) ? (
              <td key={index} class="array-end" />
            ) : (
              <th key={index} scope="col" class="array-index">
                {nameColumn && <i>{nameColumn(index)} </i>}
                {index}
                {pointersAt(pointers, 1, index)}
              </th>
            ),
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ index, cells, name, note }) => (
          <tr key={index}>
            <th scope="row" class="array-index">
              {name && <i>{name} </i>}
              {index}
              {pointersAt(pointers, 0, index)}
            </th>
            {columns.map((column) => {
              const isCut = isEnd(column) && column >= 0 && column < width;
              const isAimedAt = isPointedAt(0, index) && isPointedAt(1, column);
              return (
                <td
                  key={column}
                  class={isEnd(column) ? 'array-end' : isAimedAt ? 'is-pointed-at' : undefined}
                >
                  {column <= cells.size && (isCut ? '…' : drawCell(cells.cell(column)))}
                </td>
              );
            })}
            {note && <td class="array-twin">{note}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
