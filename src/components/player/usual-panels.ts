import type { Story } from '../../lib/puzzles/story/story.ts';
import type { SourceFile } from '../../lib/trace/run.ts';
import type { Recording } from '../../lib/trace/timeline.ts';
import { isRef } from '../../lib/trace/values.ts';
import { PANELS, type PanelName } from './panels.ts';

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
