import type { ComponentChildren, JSX } from 'preact';
import { Unchanged } from '../../common/Unchanged.tsx';
import { drawCell, pointersAt, signsOf } from './Cell.tsx';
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
  /** What heads a column in place of its index. */
  labelColumn?: Cells['label'];
}

/** An array of arrays, whose rows may differ in length. */
export function ArrayGrid(props: ArrayGridProps): JSX.Element {
  const { rows, width, across, pointers, nameColumn, labelColumn } = props;
  const columns = placesIn(across);
  const isEnd = (index: number): boolean => index < across.from || index >= across.to;
  // Of several rows or columns that are pointed at, nothing says which go together.
  const [aimedRow, aimedColumn] = [0, 1].map((axis) => {
    const indices = new Set(pointers.flatMap((each) => (each.axis === axis ? each.index : [])));
    return indices.size === 1 ? [...indices][0] : null;
  });
  const signAt = (index: number): string =>
    JSON.stringify(pointers.filter((each) => each.axis === 0 && each.index === index));
  const frame = `${across.from} ${across.to} ${width}`;

  function drawRow({ index, cells, name, note }: GridRow): JSX.Element {
    const isCut = (column: number): boolean => isEnd(column) && column >= 0 && column < width;
    const shown = columns.map((column) =>
      column > cells.size || isCut(column) ? undefined : cells.cell(column),
    );
    const ringed = index === aimedRow ? aimedColumn : null;
    const draw = (): JSX.Element => (
      <tr class={ringed === null ? undefined : 'has-ring'}>
        <th scope="row" class="array-index">
          {name && <i>{name} </i>}
          {index}
          {pointersAt(pointers, 0, index)}
        </th>
        {columns.map((column, at) => (
          <td
            key={column}
            class={isEnd(column) ? 'array-end' : column === ringed ? 'is-pointed-at' : undefined}
          >
            {column <= cells.size && (isCut(column) ? '…' : drawCell(shown[at]))}
          </td>
        ))}
        {note && <td class="array-twin">{note}</td>}
      </tr>
    );
    const signs = [frame, cells.size, name, note, signAt(index), ringed, ...shown.flatMap(signsOf)];
    return <Unchanged key={index} signs={signs} draw={draw} />;
  }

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
                {String(labelColumn?.(index) ?? index)}
                {pointersAt(pointers, 1, index)}
              </th>
            ),
          )}
        </tr>
      </thead>
      <tbody>{rows.map(drawRow)}</tbody>
    </table>
  );
}
