import type { JSX } from 'preact';
import type { HeapObject } from '../../../lib/trace/values.ts';
import { ArrayGrid } from '../array/ArrayGrid.tsx';
import { messages as arrayWords } from '../array/messages.ts';
import { placesIn, useWindow } from '../array/use-window.tsx';
import type { AxisNames } from './axes.ts';
import { flatRows, nestedRows } from './grid-rows.tsx';
import { rowIn } from './kinds.ts';
import { asIndex, type BlockProps, cellsOfArray, pointersInto } from './line-of.ts';
import { Names } from './Names.tsx';
import { spreadOut } from './place.ts';

const indexOf = (key: unknown) => (Number.isInteger(key) ? Number(key) : undefined);

export function GridBlock(props: BlockProps & { axes: readonly AxisNames[] }): JSX.Element {
  const { moment, item, block, axes } = props;
  const outer = cellsOfArray(props, item.object as HeapObject, item.path);
  const table = item.width
    ? flatRows(props, outer, item.width, axes[0])
    : nestedRows(props, outer, axes[0]);
  const { count, whole } = table;
  const rowPointers = pointersInto(props, { size: count, indexOf: asIndex(count) });
  const y = count > block.down ? (rowPointers[0]?.index ?? table.focus()) : 0;
  const down = useWindow(count, block.down, y, arrayWords.rows, whole[0]);
  const rows = placesIn(down).slice(1, -1).map(table.at);

  const width = Math.max(0, ...rows.map(({ cells }) => cells.size || 1));
  const columnPointers = pointersInto(props, { size: width, indexOf }, 1);
  const x = columnPointers[0]?.index ?? table.focusIn(y) ?? 0;
  const across = useWindow(width, block.across, x, arrayWords.columns, Math.max(width, whole[1]));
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
            labelColumn={
              rowIn(moment.snapshot, item, 0)?.shape === 'record' ? rows[0].cells.label : undefined
            }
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
