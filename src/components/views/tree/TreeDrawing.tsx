import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { drawNode, type NodeState } from './draw-node.tsx';
import { FONT_SIZE, type Layout, type Point } from './layout-tree.ts';
import { messages } from './messages.ts';
import type { Tree } from './tree.ts';
import type { Pointing } from './use-pointing.ts';

interface TreeDrawingProps {
  tree: Tree;
  layout: Layout;
  step: number;
  current: number;
  /** Kept in the middle of the panel, in place of the current node. */
  centre?: Point;
  onGo?: (step: number) => void;
  pointing?: Pointing;
}

const ENDINGS = { dead: 'dead', threw: 'illegal', repeat: 'done' } as const;

/** Centres a drawing that fits its panel, or else a point of it, as far as its edges allow. */
const centring = (unit: string, share: number): string =>
  `max(min(100${unit} - 100%, 50${unit} - 50%), min(50${unit} - ${share * 100}%, 0px))`;

/** The picture is also the text form: each node that has been reached is an item of a tree. */
export function TreeDrawing(props: TreeDrawingProps): JSX.Element {
  const { tree, layout, step, current, onGo, pointing } = props;
  const { width, height } = layout;
  // Preact passes over an element that it has drawn before.
  const drawn = useMemo(() => new Map<string, JSX.Element>(), [layout]);
  const edges: Partial<Record<NodeState, string>> = {};
  let followed = layout.nodes[0];

  const nodes = layout.nodes.map((placed, index) => {
    const { id, standsFor } = placed.branch;
    const node = tree.node(id);
    const hasEnded = node.endStep !== null && node.endStep <= step;
    let state: NodeState = node.startStep > step ? 'future' : 'waiting';
    if (hasEnded) state = node.mark ? ENDINGS[node.mark] : 'done';
    if (id === current) state = 'current';
    // Between two calls from the top level, the view stays with the one that has just ended.
    if (id === current || (current < 0 && !placed.parent && hasEnded)) followed = placed;
    edges[state] = (edges[state] ?? '') + placed.edge;
    const key = `${index}${state}${hasEnded}`;
    if (!drawn.has(key))
      drawn.set(key, drawNode(placed, index, node, state, hasEnded && !standsFor));
    return drawn.get(key);
  });

  const branchAt = ({ target }: Event) =>
    layout.nodes[Number((target as Element).closest<SVGElement>('[data-node]')?.dataset.node)]
      ?.branch;
  function go(event: Event): void {
    const branch = branchAt(event);
    if (!branch) return;
    const { startStep } = tree.node(branch.id);
    if (!branch.standsFor) pointing?.pick(branch.id, onGo ? startStep : step);
    onGo?.(startStep);
  }
  function point(event: Event): void {
    const branch = branchAt(event);
    pointing?.hover(branch && !branch.standsFor ? branch.id : null);
  }
  const leave = (): void => pointing?.hover(null);
  // Not on entering: a node that slides under a resting mouse has not been pointed at.
  const pointers = pointing && {
    onPointerMove: point,
    onPointerLeave: leave,
    onFocusIn: point,
    onFocusOut: leave,
  };
  const { x = 0, y = 0 } = props.centre ?? followed ?? {};

  return (
    <div class="tree-pin" {...pointers}>
      <svg
        class="tree"
        viewBox={`0 0 ${width} ${height}`}
        style={{ translate: `${centring('cqw', x / width)} ${centring('cqh', y / height)}` }}
        font-size={FONT_SIZE}
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: its nodes are the items
        role="tree"
        aria-label={messages.nodes}
        onClick={go}
        onKeyDown={(event) => event.key === 'Enter' && go(event)}
      >
        {Object.keys(messages.state).map((state) => (
          <path key={state} class={`tree-edges is-${state}`} d={edges[state as NodeState] ?? ''} />
        ))}
        {nodes}
      </svg>
    </div>
  );
}
