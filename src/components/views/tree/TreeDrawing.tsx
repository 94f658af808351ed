import type { JSX } from 'preact';
import { formatCount } from '../../../lib/common/counted.ts';
import { messages } from '../messages.ts';
import { FONT_SIZE, type Layout, NODE_HEIGHT, type Placed } from './layout-tree.ts';
import type { Tree, TreeNode } from './tree.ts';
import type { Pointing } from './use-pointing.ts';

type NodeState = keyof typeof messages.tree.state;

interface TreeDrawingProps {
  tree: Tree;
  layout: Layout;
  step: number;
  current: number;
  onGo?: (step: number) => void;
  pointing?: Pointing;
}

const HALF = NODE_HEIGHT / 2;
const ENDINGS = { dead: 'dead', threw: 'illegal', repeat: 'done' } as const;

function stateOf({ startStep, endStep, mark }: TreeNode, step: number): NodeState {
  if (startStep > step) return 'future';
  if (endStep === null || endStep > step) return 'waiting';
  return mark ? ENDINGS[mark] : 'done';
}

function edgeTo({ x, y }: Placed, parent: Placed, isFuture: boolean): string {
  const [top, bottom] = [parent.y + HALF, y - HALF];
  const middle = (top + bottom) / 2;
  return `M${parent.x} ${top}C${parent.x} ${middle} ${x} ${middle} ${x} ${bottom}${isFuture ? `v${NODE_HEIGHT}` : ''}`;
}

/** The picture is also the text form: each node that has been reached is an item of a tree. */
export function TreeDrawing({
  tree,
  layout,
  step,
  current,
  onGo,
  pointing,
}: TreeDrawingProps): JSX.Element {
  const words = messages.tree;
  const edges: Partial<Record<NodeState, string>> = {};

  const nodes = layout.nodes.map((placed) => {
    const { branch, label, parent, level, width, x, y } = placed;
    const node = tree.node(branch.id);
    const key = `${branch.id}${branch.standsFor ?? ''}`;
    const state = branch.id === current ? 'current' : stateOf(node, step);
    const isLeaf = branch.children.length === 0;
    if (parent) {
      edges[state] = (edges[state] ?? '') + edgeTo(placed, parent, state === 'future' && !isLeaf);
    }
    function go(): void {
      if (!branch.standsFor) pointing?.pick(branch.id, onGo ? node.startStep : step);
      onGo?.(node.startStep);
    }
    const point = (): void => pointing?.hover(branch.standsFor ? null : branch.id);
    const leave = (): void => pointing?.hover(null);
    // Not on entering: a node that slides under a resting mouse has not been pointed at.
    const mouse = pointing && { onPointerMove: point, onPointerLeave: leave };
    const focus = pointing && { onFocus: point, onBlur: leave };
    if (state === 'future' && !branch.standsFor) {
      return (
        // biome-ignore lint/a11y/noStaticElementInteractions: the slider reaches it by keys
        <circle
          key={key}
          class="tree-future"
          cx={x}
          cy={y - (isLeaf ? 7 : 0)}
          r={3}
          onClick={go}
          {...mouse}
        />
      );
    }

    const hasEnded = !branch.standsFor && node.endStep !== null && node.endStep <= step;
    const result = hasEnded ? node.result : '';
    const isRepeat = !branch.standsFor && node.mark === 'repeat';
    const folded = branch.standsFor ? 0 : branch.folded;
    const description = branch.standsFor
      ? [label]
      : [
          node.title,
          words.state[state],
          result && words.returned(result),
          isRepeat && words.repeat,
          folded && words.folded(folded),
        ];
    const box = { x: -width / 2, y: -HALF, width, height: NODE_HEIGHT, rx: 6 };
    return (
      <g
        key={key}
        class={`tree-node is-${state}${hasEnded && node.mark === 'threw' ? ' is-illegal' : ''}${isRepeat ? ' is-repeat' : ''}${branch.standsFor ? ' is-fold' : ''}`}
        transform={`translate(${x} ${y})`}
        role="treeitem"
        aria-level={level + 1}
        aria-current={state === 'current' || undefined}
        data-item
        tabindex={-1}
        {...mouse}
        {...focus}
        onClick={go}
        onKeyDown={(event) => event.key === 'Enter' && go()}
      >
        <title>{description.filter(Boolean).join(', ')}</title>
        {isRepeat && <rect {...box} transform="translate(3 -3)" />}
        {folded > 0 && <path class="tree-folded" d={`M0 ${HALF - 4}l-19 19h38z`} />}
        {folded > 0 && (
          <text class="tree-count" y={HALF + 13}>
            {formatCount(folded)}
          </text>
        )}
        <rect {...box} />
        <text y={4}>{label}</text>
        {state === 'current' && <path class="tree-pointer" d={`M${box.x - 1} 0l-6 -5v10z`} />}
        {state === 'dead' && isLeaf && !folded && (
          <path class="tree-cross" d={`M-3 ${HALF + 2}l6 6m0 -6l-6 6`} />
        )}
        {result && (
          <text class="tree-result" y={-HALF - 4}>
            {result}
          </text>
        )}
      </g>
    );
  });

  return (
    <svg
      class="tree"
      viewBox={`0 0 ${layout.width} ${layout.height}`}
      style={{ '--width': layout.width, '--height': layout.height }}
      font-size={FONT_SIZE}
      // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: its nodes are the items
      role="tree"
      aria-label={words.nodes}
    >
      {Object.keys(words.state).map((state) => (
        <path key={state} class={`tree-edges is-${state}`} d={edges[state as NodeState] ?? ''} />
      ))}
      {nodes}
    </svg>
  );
}
