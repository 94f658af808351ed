import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Story } from '../../../lib/puzzles/story/story.ts';
import type { Recording } from '../../../lib/trace/timeline.ts';
import type { OwnCalls } from '../own-calls.ts';
import { callTree } from './call-tree.ts';
import { searchTree } from './search-tree.ts';
import { TreeView } from './TreeView.tsx';

interface RunTreeViewProps {
  recording: Recording;
  calls?: OwnCalls;
  story?: Story<unknown>;
  step: number;
  onGo?(step: number): void;
}

/** The search tree of a run that keeps its own stack, and the recursion tree of any other. */
export function RunTreeView({
  recording,
  calls,
  story,
  step,
  onGo,
}: RunTreeViewProps): JSX.Element {
  const tree = useMemo(() => {
    const search = story?.searchTree();
    return search ? searchTree(search) : callTree(recording, calls, story);
  }, [recording, calls, story]);
  return <TreeView tree={tree} step={step} onGo={onGo} />;
}
