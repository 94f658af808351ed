// Marks a student's file, or their notebook, against a whole lesson.

import type { Verdict } from '../exercises/exercise.ts';
import { runnable } from '../notebook/jupyter/runnable.ts';
import { type CodeCell, codeCells, type Notebook } from '../notebook/notebook.ts';
import type { RunCode } from '../sandbox/run-code.ts';
import { hasMistake } from '../source/nodes.ts';
import { declaredBy, meet } from '../source/statements.ts';
import { joinedText, piecesOf } from './declarations.ts';
import { type OwnLesson, type Problem, problemsOf } from './lesson.ts';
import { freeName } from './preparing/drafts.ts';
import { roleOf } from './roles.ts';
import { checkAnswer } from './tests/standard.ts';
import { trialOf } from './trial.ts';

export interface MarkedFile {
  /** From 0 to 1, over the problems' points. */
  readonly score: number;
  readonly verdicts: readonly { readonly problem: Problem; readonly verdict: Verdict }[];
}

/** A problem's own cell, with what the other cells declare, where a student may have put a helper. */
function answerIn(notebook: Notebook, lesson: OwnLesson, problem: Problem): string {
  const { language } = notebook;
  const cells = codeCells(notebook).filter(
    (cell) => roleOf(cell) !== 'tests' && cell.role !== 'question',
  );
  const codeOf = ({ text }: CodeCell): string => runnable(text, language).code;
  const defines = (cell: CodeCell): boolean =>
    meet(problem.entries, declaredBy(piecesOf(codeOf(cell), language)));
  const own =
    cells.find(({ name }) => name && freeName(name, new Set()) === problem.name) ??
    cells.findLast(defines) ??
    cells.filter((cell) => roleOf(cell) === 'problem')[problemsOf(lesson).indexOf(problem)];
  const isProgram = [...problem.tests, ...(problem.hidden ?? [])].some(
    ({ kind }) => kind === 'program',
  );
  if (own && (isProgram || problem.entries.length === 0)) return codeOf(own);
  if (!own) return cells.map(codeOf).join('\n\n');
  const ownNames = declaredBy(
    piecesOf(codeOf(own), language).filter(({ kind }) => kind !== 'import'),
  );
  // Another cell may be unfinished, so only its declarations that can be read are taken.
  const declarations = (cell: CodeCell): string => {
    const pieces = piecesOf(codeOf(cell), language).filter(
      ({ kind, node, bound }) => kind !== 'action' && !hasMistake(node) && !meet(bound, ownNames),
    );
    return joinedText(pieces, language);
  };
  const texts = cells.map((cell) => (cell === own ? codeOf(cell) : declarations(cell)));
  return texts.filter(Boolean).join('\n\n');
}

export async function markFile(
  lesson: OwnLesson,
  notebook: Notebook,
  runCode: RunCode,
): Promise<MarkedFile> {
  const verdicts = [];
  const answerTo = (problem: Problem): string => answerIn(notebook, lesson, problem);
  for (const problem of problemsOf(lesson)) {
    const answer = answerTo(problem);
    // What an answer builds on is in it already, unless it is a program that runs whole.
    const earlier = (one: Problem): string => (problem.entries.length > 0 ? answer : answerTo(one));
    verdicts.push({
      problem,
      verdict: await checkAnswer(trialOf(lesson, problem, earlier), answer, runCode),
    });
  }
  const total = verdicts.reduce((sum, { problem }) => sum + problem.points, 0);
  const earned = verdicts.reduce(
    (sum, { problem, verdict }) => sum + verdict.score * (total > 0 ? problem.points : 1),
    0,
  );
  return { score: earned / (total > 0 ? total : verdicts.length), verdicts };
}
