import type { JSX } from 'preact';
import { drawCell } from '../array/Cell.tsx';
import { levelOf } from './heap-tree.ts';
import type { BlockProps, Line } from './line-of.ts';
import { messages } from './messages.ts';
import { placed, rem } from './place.ts';

interface HeapPictureProps extends BlockProps {
  line: Line;
  /** The indices of two cells that have just changed places. */
  swapped: readonly number[] | null;
}

const GAPS_SOUGHT = 100;

/** The cells of a heap's row again, as the tree that they stand for. */
export function HeapPicture(props: HeapPictureProps): JSX.Element | null {
  const { item, block, aims, line, swapped } = props;
  const [tree, root] = [block.heap, aims?.heapRoot];
  if (!tree || root === undefined) return null;
  const { centres, node, drop, width, height } = tree;
  const size = (aims?.range ? aims.range[1] + 1 : line.size) - root;
  const nodes = centres.slice(0, Math.max(0, size)).flatMap((x, at) => {
    // An array of a fixed length has spare cells at its end.
    const cell = (item.object?.get(at + root) ?? null) !== null && line.cell(at + root);
    return cell ? { at, x, y: levelOf(at) * drop, cell } : [];
  });
  const unplaced = Math.max(0, size - centres.length);
  const from = root + centres.length;
  // A gap in a tree's array is no node. A heap has none, however long it is.
  const gaps = item.object
    ?.entries(from, from + Math.min(unplaced, GAPS_SOUGHT))
    .filter(({ value }) => value === null);
  const below = unplaced - (gaps?.length ?? 0);
  const isPointedAt = (index: number): boolean =>
    !!aims?.pointers.some(({ key, isWaiting }) => key === index && !isWaiting);
  const edges = { still: '', swapped: '' };
  for (const { at, x, y } of nodes.filter(({ at }) => at > 0)) {
    const parent = (at - 1) >> 1;
    const isSwapped = swapped?.[0] === parent + root && swapped[1] === at + root;
    edges[isSwapped ? 'swapped' : 'still'] +=
      `M${centres[parent]} ${y - drop + node.height - 2}L${x} ${y + 1}`;
  }
  const families = nodes.map(({ at, cell }) => ({
    parent: cell.text,
    children: nodes.filter((each) => (each.at - 1) >> 1 === at).map((each) => each.cell.text),
  }));

  return (
    <div
      class="data-heap"
      role="img"
      aria-label={messages.heapTree(item.path, families, below)}
      style={`${placed(tree)}--wide:${rem(node.width)};--tall:${rem(node.height)};--font:${rem(tree.font)}`}
    >
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <path d={edges.still} />
        <path class="is-current" d={edges.swapped} />
      </svg>
      {nodes.map(({ at, x, y, cell }) => (
        <div
          key={at}
          class={isPointedAt(at + root) ? 'is-pointed-at' : undefined}
          style={placed({ ...node, x: x - node.width / 2, y })}
        >
          {drawCell({ text: cell.text, touch: cell.touch })}
          {tree.isNumbered && <span class="array-index">{at + root}</span>}
        </div>
      ))}
      {below > 0 && <p>{messages.below(below)}</p>}
    </div>
  );
}
