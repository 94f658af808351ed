// Reads an item as the rows of a table.
import type { HeapObject } from '../../../lib/trace/values.ts';
import type { GridRow } from '../array/ArrayGrid.tsx';
import type { CellProps, Cells } from '../array/cells.ts';
import { loneCell } from '../array/rows.ts';
import { lastTouched } from '../array/touches.ts';
import type { AxisNames } from './axes.ts';
import { rowIn, wholeSizeOf } from './kinds.ts';
import { type BlockProps, cellsOfArray, cellsOfEntries, focusOf, type Line } from './line-of.ts';
import { messages } from './messages.ts';

function withClass(cells: Cells, className: string): Cells {
  function cell(index: number): CellProps | undefined {
    const own = cells.cell(index);
    return own && { ...own, className };
  }
  return { ...cells, cell };
}

/** A row with no cells would otherwise be a number beside nothing. It keeps any read that missed. */
function asEmpty(cells: Cells, outer: CellProps | undefined, type?: string): Cells {
  const sign = outer && { ...outer, text: type === 'tuple' ? '()' : '[]', className: ' is-no-row' };
  return { ...cells, cell: (index) => cells.cell(index) ?? (index === 0 ? sign : undefined) };
}

/** The rows of a table, whether each is an array or all lie in one. */
interface Rows {
  readonly count: number;
  /** The rows and the columns, with any that C declared and the run never uses. */
  readonly whole: readonly [number, number];
  /** Where the action is, for a window to show. */
  focus(): number;
  focusIn(row: number): number | undefined;
  at(index: number): GridRow;
}

export function nestedRows(props: BlockProps, outer: Line, names: AxisNames): Rows {
  const { moment, item, activity } = props;
  const rowAt = (index: number) => rowIn(moment.snapshot, item, index);
  const first = item.memory && rowAt(0);
  return {
    count: outer.size,
    whole: [wholeSizeOf(item.object as HeapObject), first ? wholeSizeOf(first) : 0],
    focus: () => focusOf(props, outer, []),
    focusIn: (row) => lastTouched(activity.touches, rowAt(row)?.id ?? -1),
    at(index) {
      const row = rowAt(index);
      const cellsOf = row?.shape === 'record' ? cellsOfEntries : cellsOfArray;
      const cells = row ? cellsOf(props, row, `${item.path}[${index}]`) : loneCell(outer, index);
      if (row?.label === 'freed')
        return {
          index,
          cells: withClass(cells, ' is-freed'),
          note: <span class="visually-hidden">{messages.freed}</span>,
        };
      // In C this is a pointer that leads to no row, and not a row's first cell.
      if (!row && item.memory) return { index, cells: withClass(cells, ' is-no-row') };
      const shown = cells.size === 0 ? asEmpty(cells, outer.cell(index), row?.typeName) : cells;
      return { index, cells: shown, name: names?.(index) };
    },
  };
}

export function flatRows(props: BlockProps, all: Line, width: number, names: AxisNames): Rows {
  const count = Math.ceil(all.size / width);
  const focus = (): number => Math.max(0, Math.min(all.size - 1, focusOf(props, all, [])));
  return {
    count,
    whole: [Math.ceil(wholeSizeOf(props.item.object as HeapObject) / width), width],
    focus: () => Math.floor(focus() / width),
    focusIn: () => focus() % width,
    at(index) {
      const start = index * width;
      const size = Math.min(width, all.size - start);
      function cell(column: number): CellProps | undefined {
        // Past the end of a row comes the next row. Only the whole array has an outside.
        const isOver = column < 0 ? index > 0 : column >= size && index < count - 1;
        const own = isOver ? undefined : all.cell(start + column);
        // A swap slides along a row, and these two cells may be in different rows.
        return own?.style ? { ...own, style: undefined } : own;
      }
      return { index, cells: { size, label: (column) => column, cell }, name: names?.(index) };
    },
  };
}
