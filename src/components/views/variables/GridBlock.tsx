import type { JSX } from 'preact';
import type { HeapObject } from '../../../lib/trace/values.ts';
import { ArrayGrid } from '../array/ArrayGrid.tsx';
import type { CellProps, Cells } from '../array/cells.ts';
import { messages as arrayWords } from '../array/messages.ts';
import { loneCell } from '../array/rows.ts';
import { lastTouched } from '../array/touches.ts';
import { placesIn, useWindow } from '../array/use-window.tsx';
import type { AxisNames } from './axes.ts';
import { rowIn, wholeSizeOf } from './kinds.ts';
import { type BlockProps, cellsOfArray, cellsOfEntries, focusOf, pointersInto } from './line-of.ts';
import { messages } from './messages.ts';
import { Names } from './Names.tsx';
import { spreadOut } from './place.ts';

function asFreed(cells: Cells): Cells {
  function cell(index: number): CellProps | undefined {
    const own = cells.cell(index);
    return own && { ...own, className: ' is-freed' };
  }
  return { ...cells, cell };
}

/** A row with no cells would otherwise be a number beside nothing. It keeps any read that missed. */
function asEmpty(cells: Cells, outer: CellProps | undefined, type?: string): Cells {
  const sign = outer && { ...outer, text: type === 'tuple' ? '()' : '[]', className: ' is-no-row' };
  return { ...cells, cell: (index) => cells.cell(index) ?? (index === 0 ? sign : undefined) };
}

export function GridBlock(props: BlockProps & { axes: readonly AxisNames[] }): JSX.Element {
  const { moment, item, block, activity, axes } = props;
  const object = item.object as HeapObject;
  const outer = cellsOfArray(props, object, item.path);
  const rowAt = (index: number) => rowIn(moment.snapshot, item, index);
  const rowPointers = pointersInto(props, outer);
  const y = object.size > block.down ? (rowPointers[0]?.index ?? focusOf(props, outer, [])) : 0;
  const down = useWindow(object.size, block.down, y, arrayWords.rows, wholeSizeOf(object));
  const rows = placesIn(down)
    .slice(1, -1)
    .map((index) => {
      const row = rowAt(index);
      const cellsOf = row?.shape === 'record' ? cellsOfEntries : cellsOfArray;
      const cells = row ? cellsOf(props, row, `${item.path}[${index}]`) : loneCell(outer, index);
      if (row?.label === 'freed')
        return {
          index,
          cells: asFreed(cells),
          note: <span class="visually-hidden">{messages.freed}</span>,
        };
      const shown = cells.size === 0 ? asEmpty(cells, outer.cell(index), row?.typeName) : cells;
      return { index, cells: shown, name: axes[0]?.(index) };
    });

  const width = Math.max(0, ...rows.map(({ cells }) => cells.size || 1));
  const indexOf = (key: unknown) => (Number.isInteger(key) ? Number(key) : undefined);
  const columnPointers = pointersInto(props, { size: width, indexOf }, 1);
  const x = columnPointers[0]?.index ?? lastTouched(activity.touches, rowAt(y)?.id ?? -1) ?? 0;
  const first = item.memory && rowAt(0);
  const whole = Math.max(width, first ? wholeSizeOf(first) : 0);
  const across = useWindow(width, block.across, x, arrayWords.columns, whole);
  const centreOf = (index: number): number =>
    block.margin + 12 + (index - across.from + 0.5) * (block.cellWidth + 1);
  const pointers = [
    ...rowPointers,
    ...spreadOut(columnPointers, centreOf, block.width - block.left),
  ];

  return (
    <>
      <Names item={item} />
      <div class="data-body">
        {rows.length === 0 ? (
          <span class="array-none">{arrayWords.noCells}</span>
        ) : (
          <ArrayGrid
            rows={rows}
            width={width}
            across={across}
            pointers={pointers}
            nameColumn={axes[1]}
            labelColumn={rowAt(0)?.shape === 'record' ? rows[0].cells.label : undefined}
          />
        )}
      </div>
      <div class="data-windows">
        {down.chooser}
        {across.chooser}
      </div>
    </>
  );
}
