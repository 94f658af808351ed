// The only ways in which a lesson leaves the teacher.

import { LANGUAGES } from '../languages/languages.ts';
import type { Cell, Notebook } from '../notebook/notebook.ts';
import { type Item, isItem, itemsOf, type OwnLesson, type Part, problemsOf } from './lesson.ts';
import { lessonMessages as messages } from './messages.ts';
import { testsAsText } from './tests-as-text.ts';

export interface Giving {
  /** The items that are set. The rest are left out, with their prompts. By default, all are set. */
  readonly names?: readonly string[];
  /** For practice, where a student may ask to see the answer. */
  readonly solutions?: boolean;
  /** For a SCORM package, which is marked in the student's browser. */
  readonly hiddenTests?: boolean;
}

function givenItem(item: Item, { solutions, hiddenTests }: Giving): Item {
  if (item.kind === 'question') return item;
  if (item.kind === 'written') {
    // A model answer may hold a mark scheme, and no check tells a student that theirs is right.
    const { solution: _, ...rest } = item;
    return rest;
  }
  const { solution, hidden, ...rest } = item;
  return {
    ...rest,
    ...(solutions && solution && { solution }),
    ...(hiddenTests && hidden && { hidden }),
  };
}

/** With no solution and no hidden test, unless they are asked for. */
export function forStudents(
  { id, title, language, parts }: OwnLesson,
  giving: Giving = {},
): OwnLesson {
  const given: Part[] = [];
  for (const part of parts) {
    if (!isItem(part)) given.push(part);
    else if (giving.names?.includes(part.name) ?? true) given.push(givenItem(part, giving));
    else given.length = Math.max(0, given.length - part.promptParts);
  }
  return { id, title, language, parts: given };
}

/** Whether answers can be graded from this copy. */
export function hasEveryTest(lesson: OwnLesson): boolean {
  return problemsOf(lesson).every(
    ({ hidden, hiddenCount }) => (hidden?.length ?? 0) === hiddenCount,
  );
}

/** The problems that are set, whose solutions a question that is set shows. */
export function revealedProblems(
  lesson: OwnLesson,
  names?: readonly string[],
): { problem: Item; by: Item[] }[] {
  const set = itemsOf(lesson).filter(({ name }) => names?.includes(name) ?? true);
  return set
    .map((problem) => ({
      problem,
      by: set.filter((item) => item.kind === 'question' && item.reveals.includes(problem.name)),
    }))
    .filter(({ by }) => by.length > 0);
}

function cellsOf(part: Part, { language }: OwnLesson): Omit<Cell, 'id'>[] {
  if (part.kind === 'text') return [part];
  if (part.kind === 'example') return [{ ...part, kind: 'code' }];
  if (part.kind === 'question') return [];
  const { name, points, starter: text } = part;
  if (part.kind === 'written')
    return [{ kind: part.isCode ? 'code' : 'text', role: 'written', name, points, text }];
  const hidden =
    part.hiddenCount > 0
      ? `${LANGUAGES[language].syntax.comment} ${messages.hiddenRemain(part.hiddenCount)}`
      : '';
  return [
    {
      kind: 'code',
      role: 'problem',
      name,
      points,
      text,
      ...(part.depths && { mustRecurse: true }),
    },
    {
      kind: 'code',
      role: 'tests',
      text: `${testsAsText(part.tests, language)}\n\n${hidden}`.trim(),
    },
  ];
}

/** To read and run, or to answer in another editor. Questions need the site, so they are left out. */
export function studentsNotebook(lesson: OwnLesson): Notebook {
  const { title, language, parts } = lesson;
  const cells = parts
    .flatMap((part) => cellsOf(part, lesson))
    .map((cell, at) => ({ ...cell, id: String(at + 1) }) as Cell);
  return { title, language, cells, isStudentsCopy: true };
}
