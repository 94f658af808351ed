import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Story } from '../../../lib/puzzles/story/story.ts';
import type { Recording } from '../../../lib/trace/timeline.ts';
import type { OwnCalls } from '../own-calls.ts';
import { callTree } from './call-tree.ts';
import { searchTree } from './search-tree.ts';
import { TreeView } from './TreeView.tsx';
import type { Pointing } from './use-pointing.ts';

export interface RunTreeViewProps {
  recording: Recording;
  calls?: OwnCalls;
  story?: Story<unknown>;
  step: number;
  onGo?(step: number): void;
  /** Told of calls, by their ids in the recording. */
  pointing?: Pointing;
  inset?: ComponentChildren;
}

/** The tree points at its nodes, and the player at calls. */
export const byNode = (pointing?: Pointing, calls?: OwnCalls): Pointing | undefined =>
  pointing &&
  calls && {
    hover: (node) => pointing.hover(node === null ? null : calls.ids[node]),
    pick: (node, at) => pointing.pick(calls.ids[node], at),
  };

/** The search tree of a run that keeps its own stack, and the recursion tree of any other. */
export function RunTreeView({
  recording,
  calls,
  story,
  step,
  onGo,
  pointing,
  inset,
}: RunTreeViewProps): JSX.Element {
  const tree = useMemo(() => {
    const search = story?.searchTree();
    return search ? searchTree(search) : callTree(recording, calls, story);
  }, [recording, calls, story]);
  return (
    <TreeView
      tree={tree}
      step={step}
      onGo={onGo}
      pointing={byNode(pointing, tree.kind === 'search' ? undefined : calls)}
      inset={inset}
    />
  );
}
