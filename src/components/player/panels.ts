import type { Story } from '../../lib/puzzles/story/story.ts';
import type { SourceFile } from '../../lib/trace/run.ts';
import type { Recording } from '../../lib/trace/timeline.ts';
import { lazyPart } from './lazy-part.tsx';
import { messages } from './messages.ts';

export const PICTURES = ['board', 'array', 'variables', 'tree'] as const;
export const PANELS = [...PICTURES, 'stack', 'code', 'output'] as const;
export type PanelName = (typeof PANELS)[number];

const { panel } = messages.parts;

/** The parts that many figures do without. */
export const lazyParts = {
  array: lazyPart(panel, async () => (await import('../views/array/ArrayView.tsx')).ArrayView),
  variables: lazyPart(
    panel,
    async () => (await import('../views/variables/VariablesView.tsx')).VariablesView,
  ),
  debug: lazyPart(panel, async () => (await import('./DebugBar.tsx')).DebugBar),
};

/** The panels that have something to show of a run. */
export function usualPanels(
  recording: Recording,
  files: readonly SourceFile[],
  story?: Story<unknown>,
): PanelName[] {
  const last = recording.length - 1;
  const isQueue = story?.stepsOf('push').length && !story.searchTree();
  const applies: Record<PanelName, unknown> = {
    board: story,
    array: !story && files.some(({ text }) => /\w\[[^\]]/.test(text)),
    variables: !story,
    tree: story?.searchTree() || (recording.callCount > 1 && !isQueue),
    stack: recording.callCount > 0,
    code: true,
    output: recording.at(last).output,
  };
  return PANELS.filter((name) => applies[name]);
}
