// Tests that a click adds, for the teacher to edit.

import { LANGUAGES, type Language } from '../languages/languages.ts';
import { fencedOff, markerOn } from '../notebook/markers.ts';
import type { CodeCell, Notebook } from '../notebook/notebook.ts';
import { type Drawing, drawingIn, isNumberList, isText, isWhole } from '../problems/draws.ts';
import { exampleArguments } from '../problems/guess-inputs.ts';
import { guessedArguments } from '../problems/new-question.ts';
import { outlineOf } from '../source/outline.ts';
import { draftOf } from './draft-of.ts';

export const TEST_KINDS = ['hidden', 'random', 'input'] as const;
export type TestKind = (typeof TEST_KINDS)[number];

/** A cell's new text, and the line of the test that the teacher will edit. */
export interface Added {
  readonly text: string;
  readonly line: number;
}

interface Call {
  readonly name: string;
  readonly args: readonly string[];
}

const DRAWS = 10;
const LETTERS = 'abcde';
const LENGTH = '6';

/** No larger than the teacher's own numbers, since a larger one may take the solution far longer. */
function drawnLike(argument: string, drawing: Drawing): string {
  const most = Math.max(5, ...(argument.match(/\d+/g) ?? []).map(Number));
  if (isWhole(argument)) return drawing.int(0, most);
  if (isText(argument)) return drawing.text(LENGTH, LETTERS);
  return isNumberList(argument) ? drawing.list(LENGTH, 0, most) : argument;
}

function varied(argument: string, by: number): string {
  if (isWhole(argument)) return String(BigInt(argument) + BigInt(by));
  if (isText(argument)) return argument.slice(0, -1) + 'a'.repeat(by) + argument.slice(-1);
  if (!isNumberList(argument) || by === 0) return argument;
  return `[${[...(argument.match(/-?\d+/g) ?? []), by].join(', ')}]`;
}

/** A call like the teacher's own, or else like the notebook's guess. Null for a whole program. */
function modelCall(tests: CodeCell, notebook: Notebook): Call | null {
  const { language } = notebook;
  const draft = draftOf(notebook, tests.id);
  const problem = draft?.cells.at(-1);
  if (!draft || problem?.kind !== 'code') return null;
  const names = outlineOf(problem.text, language).functions.map(({ name }) => name);
  const written = draft.tests.map(({ text }) => text).join('\n');
  for (const name of names.toReversed()) {
    const [args] = exampleArguments(written, name, language);
    if (args) return { name, args };
  }
  const name = names.at(-1);
  if (!name) return null;
  return { name, args: guessedArguments(notebook, problem, name)[0] ?? [] };
}

function inserted(lines: readonly string[], at: number, test: string, tail = 0): Added {
  const added = test.split('\n');
  return {
    text: lines.toSpliced(at, 0, ...added).join('\n'),
    line: at + added.length - tail,
  };
}

const linesOf = (text: string): string[] => (text.trim() ? text.trimEnd().split('\n') : []);

/** It joins the hidden tests that end the cell, or else starts some. */
export function withHiddenTest(text: string, test: string, language: Language): Added {
  const lines = linesOf(text);
  const last = lines.at(-1) ?? '';
  if (/^\S/.test(last) && markerOn(last)?.begins === false)
    return inserted(lines, lines.length - 1, test);
  const fenced = fencedOff(test, 'hidden', LANGUAGES[language].syntax.comment);
  return inserted(lines, lines.length, fenced, 1);
}

export function withTest(cell: CodeCell, notebook: Notebook, kind: TestKind): Added {
  const { language } = notebook;
  const { syntax } = LANGUAGES[language];
  const model = modelCall(cell, notebook);
  const callWith = (change: (argument: string) => string): string =>
    model ? `${model.name}(${model.args.map(change).join(', ')})` : '';

  if (kind === 'random' && model) {
    const drawing = drawingIn(language);
    const call = callWith((argument) => drawnLike(argument, drawing));
    return withHiddenTest(cell.text, drawing.times(DRAWS, call), language);
  }
  // A test that is there already would count only once.
  const tries = Array.from({ length: 20 }, (_, by) => by);
  const fresh = (write: (by: number) => string): string =>
    tries.map(write).find((test) => !cell.text.includes(test)) ?? write(0);
  const call = model
    ? fresh((by) => callWith((one) => varied(one, by))) + syntax.endOfStatement
    : '';
  const input = `${fresh((by) => `${syntax.comment} input: ${3 + by}`)}\n${call}`;
  if (kind !== 'input') return withHiddenTest(cell.text, call || input, language);

  const lines = linesOf(cell.text);
  const hidden = lines.findIndex((line) => /^\S/.test(line) && markerOn(line));
  // Straight below other lines of input, it would be read as more of them.
  const at = hidden < 0 ? lines.length : hidden;
  const gap = lines[at - 1]?.trim() ? 1 : 0;
  return inserted(lines, at, '\n'.repeat(gap) + input, 1);
}

/** Whether the problem has a function to call, and so may be given random arguments. */
export function takesCalls(tests: CodeCell, notebook: Notebook): boolean {
  const problem = draftOf(notebook, tests.id)?.cells.at(-1);
  return outlineOf(problem?.text ?? '', notebook.language).functions.length > 0;
}
