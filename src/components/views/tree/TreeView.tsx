import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { bringIntoView } from '../bring-into-view.ts';
import { messages } from '../messages.ts';
import { Panel } from '../Panel.tsx';
import { useDragToPan } from '../use-drag-to-pan.ts';
import { useZoom } from '../use-zoom.tsx';
import { anchorOf, foldTree } from './fold-tree.ts';
import { layoutTree, wholeLayout } from './layout-tree.ts';
import { TreeDrawing } from './TreeDrawing.tsx';
import type { Tree } from './tree.ts';
import type { Pointing } from './use-pointing.ts';
import './tree.css';

interface TreeViewProps {
  tree: Tree;
  step: number;
  onGo?: (step: number) => void;
  pointing?: Pointing;
  /** Lies over a corner of the panel. */
  inset?: ComponentChildren;
}

const ZOOMS = [0.2, 0.35, 0.6, 1, 1.5, 2.2];

export function TreeView({ tree, step, onGo, pointing, inset }: TreeViewProps): JSX.Element {
  const words = messages.tree;
  const body = useRef<HTMLDivElement>(null);
  const { zoom, buttons } = useZoom(ZOOMS, body);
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

  const hasRepeats = layout.nodes.some(({ branch }) => tree.node(branch.id).mark === 'repeat');
  const note = (
    <>
      {hasRepeats && <span class="tree-key">{words.repeat}</span>}
      {buttons}
      {inset}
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
      <div class="tree-canvas" style={{ '--zoom': zoom }}>
        <TreeDrawing
          tree={tree}
          layout={layout}
          step={step}
          current={current}
          onGo={onGo}
          pointing={pointing}
        />
      </div>
      {tree.kind !== 'search' && (tree.size === 0 || tree.node(0).startStep > step) && (
        <p class="panel-empty">{words.empty}</p>
      )}
    </Panel>
  );
}
