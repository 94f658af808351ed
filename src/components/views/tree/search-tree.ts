import type { SearchTree } from '../../../lib/puzzles/story/story.ts';
import { buildTree, NO_NODE, type Tree, type TreeNode } from './tree.ts';

/** The tree of an explicit stack's pushes, ready to draw. */
export function searchTree(search: SearchTree): Tree {
  const parents = Int32Array.from({ length: search.size }, (_, id) => {
    return search.node(id).parent ?? NO_NODE;
  });
  function describe(id: number): TreeNode {
    const { label, startStep, endStep, fate } = search.node(id);
    const mark = fate === 'dead' ? 'dead' : undefined;
    return { label, title: label, startStep, endStep, result: '', mark };
  }
  return buildTree('search', parents, describe, (step) => search.nodeAt(step) ?? NO_NODE);
}
