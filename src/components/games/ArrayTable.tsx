import type { JSX } from 'preact';
import { messages } from './messages.ts';

export type Span = readonly [from: number, to: number];

interface ArrayTableProps {
  rows: Span;
  /** Null for an array of one dimension, which runs down the rows. */
  columns: Span | null;
  /** A row's heading; its index if left out. */
  rowName?: (row: number) => string;
  /** A cell's value now, or with `ago` 1, before the last move. */
  valueAt: (row: number, column: number, ago: 0 | 1) => number | undefined;
  /** A value that stands out, such as a wall. */
  bold?: number;
}

const indices = ([from, to]: Span): number[] =>
  Array.from({ length: to - from }, (_, i) => from + i);

/** A game's position as a program would hold it, with the cells that the last move wrote marked. */
export function ArrayTable({
  rows,
  columns,
  rowName = String,
  valueAt,
  bold,
}: ArrayTableProps): JSX.Element {
  return (
    <table class="game-table" aria-label={messages.array}>
      <tbody>
        {columns && (
          <tr>
            <td />
            {indices(columns).map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        )}
        {indices(rows).map((row) => (
          <tr key={row}>
            <th scope="row">{rowName(row)}</th>
            {indices(columns ?? [0, 1]).map((column) => {
              const value = valueAt(row, column, 0);
              const kind = value === undefined ? 'absent' : value === bold ? 'bold' : 'value';
              const isWritten = value !== valueAt(row, column, 1);
              return (
                <td key={column} class={`game-cell is-${kind}${isWritten ? ' is-current' : ''}`}>
                  {value}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
