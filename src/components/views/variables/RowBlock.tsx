import type { JSX } from 'preact';
import { ArrayRow } from '../array/ArrayRow.tsx';
import { messages as arrayWords } from '../array/messages.ts';
import { useWindow } from '../array/use-window.tsx';
import { HeapPicture } from './HeapPicture.tsx';
import { wholeSizeOf } from './kinds.ts';
import { ARROW_INSET } from './labels.ts';
import { type BlockProps, focusOf, lineOf, pointersInto } from './line-of.ts';
import { SWAP } from './measure.ts';
import { messages } from './messages.ts';
import { Names } from './Names.tsx';
import { rem, spreadOut } from './place.ts';

/** An array, a string, a set or a dictionary on one row, or a stack standing up. */
export function RowBlock(props: BlockProps): JSX.Element {
  const { item, block, aims, activity } = props;
  const { across, cellWidth, margin, role } = block;
  const line = lineOf(props);
  const all = pointersInto(props, line);
  const focus = line.size > across ? focusOf(props, line, all) : 0;
  const whole = item.memory && item.object ? wholeSizeOf(item.object) : line.size;
  const shown = useWindow(line.size, across, focus, arrayWords.cellsWord, whole);
  const { from, to } = shown;
  const within = (index: number): number => Math.max(from - 1, Math.min(to, index));
  function centreOf(index: number): number {
    const centre = margin + 2 + (index - from) * (cellWidth + 2) + cellWidth / 2;
    return centre + (index < from ? 1 : index >= to ? -1 : 0) * ((cellWidth - margin) / 2);
  }
  // A pointer that is out of the window stands at its edge, and says where it is.
  const near = all.map((pointer) => {
    const { name, index } = pointer;
    const isFar = (index < from && from > 0) || (index >= to && to < line.size);
    return {
      ...pointer,
      index: within(index),
      name: isFar && !role ? `${name}=${line.label(index) ?? index}` : name,
    };
  });
  const arrows = (line.size > across ? [] : (aims?.pointers ?? []))
    .filter(({ hasArrow, key }) => hasArrow && Number(key) >= 0 && Number(key) < line.size)
    .map(({ key }) => centreOf(Number(key)) + cellWidth / 2 - ARROW_INSET);
  const pointers =
    block.form === 'pile' ? near : spreadOut(near, centreOf, block.width - block.left, arrows);
  const swapped = activity.swap?.every(({ object }) => object === item.object?.id)
    ? activity.swap.map(({ index }) => index).sort((a, b) => a - b)
    : null;
  const unlisted = (item.object?.size ?? 0) > line.size;

  return (
    <>
      <Names item={item} />
      <div class="data-body">
        {role && <span class="visually-hidden">{messages.roles[role]}</span>}
        <ArrayRow
          cells={{ ...line, size: whole }}
          shown={shown}
          pointers={pointers}
          range={aims?.range}
        />
        {aims?.range && <span class="visually-hidden">{messages.inPlay(...aims.range)}</span>}
        {swapped && (
          <SwapMark
            ends={swapped.map((index) => centreOf(within(index)))}
            label={messages.swapped(`${item.path}[${swapped[0]}]`, `${item.path}[${swapped[1]}]`)}
          />
        )}
      </div>
      {block.heap && <HeapPicture {...props} line={line} swapped={swapped} />}
      <div
        class="data-windows"
        style={block.heap?.y ? `bottom:${rem(block.height - block.heap.y)}` : ''}
      >
        {unlisted ? messages.inAll(item.object?.size ?? 0) : shown.chooser}
      </div>
    </>
  );
}

/** An arc with a head at each end, over the two cells that have changed places. */
function SwapMark({ ends: [left, right], label }: { ends: number[]; label: string }): JSX.Element {
  const width = right - left;
  const [foot, pull] = [SWAP - 1, Math.min(10, width / 6)];
  const head = (x: number, way: number): string =>
    `M${x - way * 2} ${foot - 6}L${x} ${foot}l${way * 6} -2`;
  return (
    <svg
      class="data-swap"
      role="img"
      aria-label={label}
      viewBox={`0 0 ${width || 1} ${SWAP}`}
      style={`left:${rem(left)};width:${rem(width)};height:${rem(SWAP)}`}
    >
      <path
        d={`M0 ${foot}C${pull} -2 ${width - pull} -2 ${width} ${foot}${head(0, 1)}${head(width, -1)}`}
      />
    </svg>
  );
}
