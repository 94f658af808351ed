import type { JSX } from 'preact';
import { formatCount } from '../../../lib/common/counted.ts';
import { LINE_HEIGHT, type Placed, widthOf } from './layout-tree.ts';
import { messages as words } from './messages.ts';
import type { TreeNode } from './tree.ts';

export type NodeState = keyof typeof words.state;

/** A node in one state. It has no handlers, so the same drawing serves until its state changes. */
export function drawNode(
  placed: Placed,
  index: number,
  node: TreeNode,
  state: NodeState,
  hasEnded: boolean,
): JSX.Element {
  const { branch, lines, level, width, height, x, y, resultAt } = placed;
  const { standsFor } = branch;
  const key = `${branch.id}${standsFor ?? ''}`;
  if (state === 'future' && !standsFor) {
    return (
      <circle key={key} class="tree-future" data-node={index} cx={x + placed.joint} cy={y} r={3} />
    );
  }

  const result = hasEnded && placed.result;
  const isRepeat = !standsFor && node.mark === 'repeat';
  const folded = standsFor ? 0 : branch.folded;
  const description = standsFor
    ? lines
    : [
        node.title,
        words.state[state],
        hasEnded && node.result && words.returned(node.result),
        isRepeat && words.repeat,
        folded && words.folded(folded),
      ];
  const half = height / 2;
  // Between two results on one level, the edges that pass would read as an equals sign.
  const reach = placed.joint ? 1 : 6;
  const box = { x: -width / 2, y: -half, width, height, rx: 6 };
  return (
    <g
      key={key}
      class={`tree-node is-${state}${hasEnded && node.mark === 'threw' ? ' is-illegal' : ''}${isRepeat ? ' is-repeat' : ''}${standsFor ? ' is-fold' : ''}`}
      transform={`translate(${x} ${y})`}
      role="treeitem"
      aria-level={level + 1}
      aria-current={state === 'current' || undefined}
      data-item
      data-node={index}
      tabindex={-1}
    >
      <title>{description.filter(Boolean).join(', ')}</title>
      {isRepeat && <rect {...box} transform="translate(2.5 -2.5)" />}
      {folded > 0 && <path class="tree-folded" d={`M0 ${half - 4}l-20 20h40z`} />}
      {folded > 0 && (
        <text class="tree-count" y={half + 14}>
          {formatCount(folded)}
        </text>
      )}
      <rect {...box} />
      {lines.map((line, row) => (
        <text y={(row + 1) * LINE_HEIGHT + 1 - half}>{line}</text>
      ))}
      {state === 'current' && (placed.joint || !result) && (
        // It stands on the edge from the caller. Anywhere else it would seem to be a call from a neighbour.
        <path
          class="tree-pointer"
          d={placed.joint ? `M${box.x - 1} 0l-5 -5v10z` : `M0 ${-half}l-5 -5h10z`}
        />
      )}
      {state === 'dead' && branch.children.length === 0 && !folded && (
        <path class="tree-cross" d={`M-3 ${half + 2}l6 6m0 -6l-6 6`} />
      )}
      {result && (
        // Edges would show between a result's letters, and turn its commas into semicolons.
        <path
          class="tree-backing"
          d={`M${(resultAt.x ?? 0) - widthOf(result) / 2 - reach} ${resultAt.y - 4}h${widthOf(result) + 2 * reach}`}
        />
      )}
      {result && (
        <text class="tree-result" {...resultAt}>
          {result}
        </text>
      )}
    </g>
  );
}
