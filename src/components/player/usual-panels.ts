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
  own: readonly string[] = [files[0].name],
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
  let calls = 0;
  for (let id = 0; id < recording.callCount && calls < 2; id++) {
    if (own.includes(recording.positionAt(recording.call(id).startStep).file)) calls++;
  }
  const applies: Record<PanelName, unknown> = {
    board: story,
    drawing: recording.asides.some(({ kind }) => kind === 'drawing'),
    array: !story && files.some(({ text }) => /\w\[[^\]]/.test(text)),
    // The stack panel already shows a program that has nothing but numbers in its frames.
    variables: !story && (hasObjects || hasGlobals),
    tree: story?.searchTree() || (calls > 1 && !isQueue),
    stack: calls > 0 || story?.stepsOf('push').length,
    code: true,
    output:
      end.output || recording.asides.some(({ kind }) => kind === 'typed' || kind === 'question'),
  };
  return PANELS.filter((name) => applies[name]);
}
