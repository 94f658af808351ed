import type { Story } from '../../lib/puzzles/story/story.ts';
import type { SourceFile } from '../../lib/trace/run.ts';
import type { Recording } from '../../lib/trace/timeline.ts';
import { isRef } from '../../lib/trace/values.ts';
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
  output: lazyPart(panel, async () => (await import('../views/OutputView.tsx')).OutputView),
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
  const end = recording.at(last);
  const hasObjects = files.some(({ text }) =>
    /\[|[=(,:] ?\{|\bnew |\bclass |\b(set|dict|list)\(/.test(text),
  );
  const hasGlobals = end.globals.some(
    ({ value }) => !isRef(value) || end.object(value).shape !== 'function',
  );
  const applies: Record<PanelName, unknown> = {
    board: story,
    array: !story && files.some(({ text }) => /\w\[[^\]]/.test(text)),
    // The stack panel already shows a program that has nothing but numbers in its frames.
    variables: !story && (hasObjects || hasGlobals),
    tree: story?.searchTree() || (recording.callCount > 1 && !isQueue),
    stack: recording.callCount > 0,
    code: true,
    output: end.output,
  };
  return PANELS.filter((name) => applies[name]);
}
