// Which lines of a cell are kept from students, and the edits that change that.

import { LANGUAGES, type Language } from '../languages/languages.ts';
import {
  fencedOff,
  hasMarker,
  markerOn,
  type Passage,
  passagesOf,
  type Secret,
} from '../notebook/markers.ts';
import type { Cell, Notebook } from '../notebook/notebook.ts';
import { starterOf } from '../problems/preparing/starter.ts';
import { roleOf } from '../problems/roles.ts';
import { draftOf } from './draft-of.ts';

/** The first and the last, from 1. */
export type LineRange = readonly [first: number, last: number];

/** Whether each line stands between markers, or is one. */
function fencedLines(text: string): boolean[] {
  let isOpen = false;
  return text.split('\n').map((line) => {
    const marker = markerOn(line);
    if (marker) isOpen = marker.begins;
    return isOpen || marker !== undefined;
  });
}

/** With no markers, students get only the headings of what the tests name. */
function linesLeftOut(cell: Cell, notebook: Notebook): boolean[] {
  const draft = draftOf(notebook, cell.id);
  const named = new Set(draft?.tests.flatMap(({ text }) => text.match(/[\p{L}\p{N}_$]+/gu) ?? []));
  const starter = new Set(starterOf(cell.text, named, notebook.language).split('\n'));
  const lines = cell.text.split('\n');
  let isHidden = true;
  return lines.map((line) => {
    // A blank line goes with the one above, and each heading ends once.
    if (line.trim() === '') return isHidden;
    const isEnd = line.trim() === '}';
    isHidden =
      !starter.has(line.trimEnd()) || (isEnd && line !== '}' && !/\bclass\b/.test(cell.text));
    return isHidden;
  });
}

const isUnmarkedProblem = (cell: Cell): boolean =>
  roleOf(cell) === 'problem' && !hasMarker(cell.text, 'solution');

/** The numbers of the lines that students will not see. */
export function hiddenLines(cell: Cell, notebook: Notebook): number[] {
  if (cell.text.trim() === '') return [];
  const flags = isUnmarkedProblem(cell) ? linesLeftOut(cell, notebook) : fencedLines(cell.text);
  return flags.flatMap((isHidden, at) => (isHidden ? [at + 1] : []));
}

function written(passages: readonly Passage[], secret: Secret, language: Language): string {
  const { comment } = LANGUAGES[language].syntax;
  return passages
    .map(({ text, isSecret }) => {
      if (!isSecret || text.trim() === '') return text;
      const indent = /^([ \t]*)\S/m.exec(text)?.[1] ?? '';
      const [begin, , end] = fencedOff('', secret, comment).split('\n');
      return [indent + begin, text, indent + end].join('\n');
    })
    .join('\n');
}

/** A cell's text with some lines hidden or shown. The markers are written afresh, so they pair up. */
export function withLinesHidden(
  cell: Cell,
  notebook: Notebook,
  [first, last]: LineRange,
  isHidden: boolean,
): string {
  // The first lines that are hidden by hand take the place of the rule that hides every body.
  const before = new Set(isHidden && isUnmarkedProblem(cell) ? [] : hiddenLines(cell, notebook));
  const passages: Passage[] = [];
  for (const [at, text] of cell.text.split('\n').entries()) {
    if (markerOn(text)) continue;
    const isSecret = at + 1 >= first && at + 1 <= last ? isHidden : before.has(at + 1);
    const open = passages.at(-1)?.isSecret === isSecret ? passages.pop() : undefined;
    passages.push({ text: open ? `${open.text}\n${text}` : text, isSecret });
  }
  return written(passages, roleOf(cell) === 'tests' ? 'hidden' : 'solution', notebook.language);
}

export function withoutMarkers(text: string): string {
  return passagesOf(text)
    .map((passage) => passage.text)
    .join('\n');
}
