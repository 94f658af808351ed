import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { bringIntoView } from '../bring-into-view.ts';
import { messages } from '../messages.ts';
import { Panel } from '../Panel.tsx';
import { anchorOf, foldTree } from './fold-tree.ts';
import { layoutTree, wholeLayout } from './layout-tree.ts';
import { TreeDrawing } from './TreeDrawing.tsx';
import type { Tree } from './tree.ts';
import { useDragToPan } from './use-drag-to-pan.ts';
import './tree.css';

interface TreeViewProps {
  tree: Tree;
  step: number;
  onGo?: (step: number) => void;
}

const ZOOMS = [0.2, 0.35, 0.6, 1, 1.5, 2.2];

export function TreeView({ tree, step, onGo }: TreeViewProps): JSX.Element {
  const words = messages.tree;
  const body = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState(ZOOMS.indexOf(1));
  const current = tree.nodeAt(step);
  const whole = useMemo(() => wholeLayout(tree), [tree]);
  const anchor = anchorOf(tree, current);
  const layout = useMemo(() => whole ?? layoutTree(tree, foldTree(tree, anchor)), [tree, anchor]);
  useDragToPan(body);

  // Follows the run: the current node is centred, as far as the edges allow.
  useLayoutEffect(() => {
    const view = body.current as HTMLElement;
    const { x, y } = layout.nodes.find(({ branch }) => branch.id === current) ??
      layout.nodes[0] ?? { x: 0, y: 0 };
    bringIntoView(
      view,
      (x / layout.width) * view.scrollWidth - view.clientWidth / 2,
      (y / layout.height) * view.scrollHeight - view.clientHeight * 0.6,
    );
  }, [layout, step, zoom]);

  const zoomButton = (by: number, label: string, sign: string): JSX.Element => (
    <button
      type="button"
      class="button small quiet icon"
      aria-label={label}
      title={label}
      aria-disabled={!ZOOMS[zoom + by]}
      onClick={() => ZOOMS[zoom + by] && setZoom(zoom + by)}
    >
      {sign}
    </button>
  );
  const hasRepeats = layout.nodes.some(({ branch }) => tree.node(branch.id).mark === 'repeat');
  const note = (
    <>
      {hasRepeats && <span class="tree-key">{words.repeat}</span>}
      {zoomButton(-1, words.zoomOut, '−')}
      {zoomButton(1, words.zoomIn, '+')}
    </>
  );

  return (
    <Panel
      name="tree"
      title={words.title[tree.kind]}
      contents={words.nodes}
      note={note}
      bodyRef={body}
    >
      <div class="tree-canvas" style={{ '--zoom': ZOOMS[zoom] }}>
        <TreeDrawing tree={tree} layout={layout} step={step} current={current} onGo={onGo} />
      </div>
      {tree.kind !== 'search' && (tree.size === 0 || tree.node(0).startStep > step) && (
        <p class="panel-empty">{words.empty}</p>
      )}
    </Panel>
  );
}
