import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { lazyPart } from '../../common/lazy-part.tsx';
import { Panel } from '../Panel.tsx';
import type { Wants } from '../room.ts';
import { useDragToPan } from '../use-drag-to-pan.ts';
import { useZoom } from '../use-zoom.tsx';
import { anchorOf, foldTree, MOST_WHOLE, unfolded } from './fold-tree.ts';
import { type Labeller, type Layout, layoutTree, type Point } from './layout-tree.ts';
import { messages as words } from './messages.ts';
import { TreeDrawing } from './TreeDrawing.tsx';
import { NO_NODE, type Tree } from './tree.ts';
import { useFollowing } from './use-following.ts';
import type { Pointing } from './use-pointing.ts';
import './tree.css';

/** One way to draw a tree: laid out `whole`, or else folded around the current node. */
export interface Form {
  readonly whole?: Layout;
  readonly labelOf?: Labeller;
}

export interface TreeViewProps {
  tree: Tree;
  step: number;
  onGo?: (step: number) => void;
  pointing?: Pointing;
  /** Drawn in the panel's head, or lying over a corner of it. */
  inset?: ComponentChildren;
  /** Without it, a tree hangs from its root, and is folded if it is wider than a figure. */
  form?: Form;
  wants?: Wants;
  /** The node to fold around, if not the current one. */
  followed?: number;
  /** The point of a layout to keep in the middle of the panel, at the usual zoom. */
  aim?(layout: Layout): Point | undefined;
}

const ZOOMS = [0.2, 0.35, 0.6, 1, 1.5, 2.2];
const WIDEST_FIGURE = 1050;

const Overview = lazyPart(words.whole, async () => (await import('./Overview.tsx')).Overview);

export function TreeView(props: TreeViewProps): JSX.Element {
  const { tree, step, inset, form, wants, aim } = props;
  const body = useRef<HTMLDivElement>(null);
  const [isFit, setFit] = useState(false);
  const { zoom, buttons } = useZoom(ZOOMS, body, () => setFit(false));
  const current = tree.nodeAt(step);
  const whole = useMemo(() => {
    if (tree.size > MOST_WHOLE || (form && (form.whole || !isFit))) return form?.whole;
    const all = layoutTree(tree, unfolded(tree, NO_NODE).children, form?.labelOf);
    return isFit || all.width <= WIDEST_FIGURE ? all : undefined;
  }, [tree, form, isFit]);
  const anchor = whole ? 0 : anchorOf(tree, props.followed ?? current);
  const layout = useMemo(
    () => whole ?? layoutTree(tree, foldTree(tree, anchor), form?.labelOf),
    [tree, form, whole, anchor],
  );
  useDragToPan(body);
  const centre = useMemo(() => (zoom === 1 ? aim?.(layout) : undefined), [aim, layout, zoom]);
  const canvas = useFollowing(body, [layout, current]);

  const note = (
    <>
      {inset}
      {tree.hasRepeats && <span class="tree-key">{words.repeat}</span>}
      <button
        type="button"
        class="button small quiet"
        aria-pressed={isFit}
        onClick={() => setFit(!isFit)}
      >
        {words.fit}
      </button>
      {buttons}
    </>
  );
  const isOverview = isFit && !whole;

  return (
    <Panel
      name="tree"
      title={words.title[tree.kind]}
      contents={words.nodes}
      note={note}
      wants={wants}
      bodyRef={body}
    >
      <div
        ref={canvas}
        class={`tree-canvas${isFit ? ' is-fit' : whole ? '' : ' is-folded'}`}
        style={isOverview ? '' : `--zoom:${zoom};--width:${layout.width};--height:${layout.height}`}
      >
        {isOverview ? (
          <Overview {...props} current={current} />
        ) : (
          <TreeDrawing {...props} layout={layout} current={current} centre={centre} />
        )}
      </div>
      {tree.kind !== 'search' && !isFit && (tree.size === 0 || tree.node(0).startStep > step) && (
        <p class="panel-empty">{words.empty}</p>
      )}
    </Panel>
  );
}
