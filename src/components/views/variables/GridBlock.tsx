import type { JSX } from 'preact';
import type { HeapObject } from '../../../lib/trace/values.ts';
import { ArrayGrid } from '../array/ArrayGrid.tsx';
import { messages as arrayWords } from '../array/messages.ts';
import { loneCell, rowOf } from '../array/rows.ts';
import { lastTouched } from '../array/touches.ts';
import { placesIn, useWindow } from '../array/use-window.tsx';
import type { AxisNames } from './axes.ts';
import { type BlockProps, cellsOfArray, focusOf, pointersInto } from './line-of.ts';
import { Names } from './Names.tsx';
import { spreadOut } from './place.ts';

export function GridBlock(props: BlockProps & { axes: readonly AxisNames[] }): JSX.Element {
  const { moment, item, block, activity, axes } = props;
  const object = item.object as HeapObject;
  const outer = cellsOfArray(props, object, item.path);
  const rowAt = (index: number) => rowOf(moment.snapshot, object, index);
  const rowPointers = pointersInto(props, outer);
  const y = object.size > block.down ? (rowPointers[0]?.index ?? focusOf(props, outer, [])) : 0;
  const down = useWindow(object.size, block.down, y, arrayWords.rows);
  const rows = placesIn(down)
    .slice(1, -1)
    .map((index) => {
      const row = rowAt(index);
      const cells = row
        ? cellsOfArray(props, row, `${item.path}[${index}]`)
        : loneCell(outer, index);
      return { index, cells, name: axes[0]?.(index) };
    });

  const width = Math.max(0, ...rows.map(({ cells }) => cells.size));
  const indexOf = (key: unknown) => (Number.isInteger(key) ? Number(key) : undefined);
  const columnPointers = pointersInto(props, { size: width, indexOf }, 1);
  const x = columnPointers[0]?.index ?? lastTouched(activity.touches, rowAt(y)?.id ?? -1) ?? 0;
  const across = useWindow(width, block.across, x, arrayWords.columns);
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
