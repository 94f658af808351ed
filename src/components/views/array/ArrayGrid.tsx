import type { JSX } from 'preact';
import { type HeapObject, isRef } from '../../../lib/trace/values.ts';
import { messages } from '../messages.ts';
import type { Moment } from '../moment.ts';
import { type ArrayProps, Cell, pointersAt } from './Cell.tsx';
import { lastTouched, readOutside } from './touches.ts';
import { useWindow } from './use-window.tsx';
import './array-grid.css';

const MOST_A_SIDE = 10;

export function rowOf({ snapshot }: Moment, grid: HeapObject, index: number): HeapObject | null {
  const value = index >= 0 && index < grid.size ? grid.get(index) : null;
  const row = isRef(value) ? snapshot.object(value) : null;
  return row?.shape === 'array' ? row : null;
}

/** An array of arrays. Its rows may differ in length, and two of them may be one array. */
export function ArrayGrid({ moment, array, touches, recent }: ArrayProps): JSX.Element {
  const words = messages.array;
  const { object, names, pointers } = array;
  const pointed = (axis: number) => pointers.find((pointer) => pointer.axis === axis)?.index;
  const y =
    object.size > MOST_A_SIDE
      ? (pointed(0) ?? lastTouched(touches, object.id) ?? recent(object.id) ?? 0)
      : 0;
  const down = useWindow(object.size, MOST_A_SIDE, y, words.rows);
  const rows = down.indices.map((index) => rowOf(moment, object, index));
  const width = Math.max(1, ...rows.map((row) => row?.size ?? 0));
  const focusRow = rowOf(moment, object, y)?.id ?? -1;
  const x =
    width > MOST_A_SIDE
      ? (pointed(1) ?? lastTouched(touches, focusRow) ?? recent(focusRow) ?? 0)
      : 0;
  const across = useWindow(width, MOST_A_SIDE, x, words.columns);
  const columns = [...across.indices];
  if (columns[0] === 0) columns.unshift(-1);
  if (columns.at(-1) === width - 1) columns.push(width);
  const isPointedAt = (axis: number, index: number): boolean =>
    pointers.some((pointer) => pointer.axis === axis && pointer.index === index);
  const strayRows = [-1, object.size].flatMap(
    (side) => readOutside(touches, object.id, side) ?? [],
  );

  return (
    <>
      <table
        class="array-grid"
        style={{ '--columns': columns.length + 2, '--rows': rows.length + 2.6 }}
      >
        <thead>
          <tr>
            <td />
            {columns.map((index) =>
              index < 0 || index >= width ? (
                <td key={index} />
              ) : (
                <th key={index} scope="col" class="array-index">
                  {index}
                  {pointersAt(pointers, 1, index)}
                </th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, at) => {
            const index = down.indices[at];
            const twin = rows.findIndex((other) => other?.id === row?.id);
            const name = `${names[0] ?? ''}[${index}]`;
            const nickname = row && moment.nameOf({ ref: row.id });
            return (
              <tr key={index}>
                <th scope="row" class="array-index">
                  {nickname && <b>{nickname} </b>}
                  {index}
                  {pointersAt(pointers, 0, index)}
                </th>
                {columns.map((column) => (
                  <td
                    key={column}
                    class={
                      isPointedAt(0, index) && isPointedAt(1, column) ? 'is-pointed-at' : undefined
                    }
                  >
                    {row && column <= row.size && (
                      <Cell
                        moment={moment}
                        touches={touches}
                        object={row}
                        name={name}
                        index={column}
                      />
                    )}
                    {!row && column === 0 && (
                      <Cell
                        moment={moment}
                        touches={touches}
                        object={object}
                        name={names[0] ?? ''}
                        index={index}
                      />
                    )}
                  </td>
                ))}
                {row && twin < at && <td class="array-twin">{words.sameAs(down.indices[twin])}</td>}
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="array-stray">
        {strayRows.map((index) => `${names[0] ?? ''}[${index}]: ${words.outside} `)}
      </p>
      {down.chooser}
      {across.chooser}
    </>
  );
}
