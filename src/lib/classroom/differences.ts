import { forStudents } from '../problems/copies.ts';
import { isItem, type OwnLesson, type Problem, problemsOf, slugOf } from '../problems/lesson.ts';
import type { Assignment } from './assignment.ts';
import { changesOwnQuestion, settingsKey } from './editions.ts';
import { messages } from './messages.ts';
import { dataKey, namesSet, ownLessonOf } from './own-items.ts';

export type Difference = keyof typeof messages.differences;

const dueTime = ({ due }: Assignment): number | null => due && Date.parse(due.at);

const pointsById = ({ exercises }: Assignment): Map<string, number> =>
  new Map(exercises.map(({ id, points }) => [id, points]));

/** What is set in both, of a lesson that both hold. Points are the assignment's, not the lesson's. */
function lessonsInBoth(before: Assignment, after: Assignment): OwnLesson[][] {
  return (before.own ?? []).flatMap((had) => {
    const has = ownLessonOf(after, slugOf(had));
    if (!has) return [];
    const names = namesSet(before, had).filter((name) => namesSet(after, has).includes(name));
    const set = (lesson: OwnLesson): OwnLesson => {
      const { parts } = forStudents(lesson, { names, hiddenTests: true });
      return { ...lesson, parts: parts.map((one) => (isItem(one) ? { ...one, points: 0 } : one)) };
    };
    return [[set(had), set(has)]];
  });
}

/** The titles of the problems that are set in both, and would be marked or begun otherwise. */
function changedProblems(before: Assignment, after: Assignment): string[] {
  return lessonsInBoth(before, after).flatMap(([had, has]) => {
    const key = ({ language }: OwnLesson, problem: Problem): string => {
      const { title: _, promptParts: __, hidden = [], ...rest } = problem;
      return dataKey([language, rest, had.source && has.source && hidden]);
    };
    const old = problemsOf(had).map((one) => key(had, one));
    return problemsOf(has).flatMap((one) => (old.includes(key(has, one)) ? [] : one.title));
  });
}

/** What only one copy holds is not compared, so that a students' copy is the teacher's edition. */
function ownDifferences(
  before: Assignment,
  after: Assignment,
): Record<'problems' | 'reading' | 'notebook', boolean> {
  const pairs = lessonsInBoth(before, after);
  const differs = (part: (lesson: OwnLesson) => unknown): boolean =>
    pairs.some((pair) => {
      const [had, has] = pair.map(part);
      return had !== undefined && has !== undefined && dataKey(had) !== dataKey(has);
    });
  const marking = (lesson: OwnLesson) =>
    problemsOf(lesson).map(({ title: _, promptParts: __, hidden: ___, ...rest }) => [
      lesson.language,
      rest,
    ]);
  const hidden = (lesson: OwnLesson) =>
    lesson.source && problemsOf(lesson).map((one) => one.hidden ?? []);
  const problems = differs(marking) || differs(hidden);
  const reading = differs(({ title, parts }) => [
    title,
    parts.map((one) => (one.kind === 'problem' || one.kind === 'question' ? one.title : one)),
  ]);
  const cells = ({ source }: OwnLesson) => source?.cells.map(({ id: _, ...cell }) => cell);
  return { problems, reading, notebook: !problems && !reading && differs(cells) };
}

/** How one edition differs from another, in what a teacher or a student would notice. */
export function differencesBetween(before: Assignment, after: Assignment): Difference[] {
  const differs = (part: (assignment: Assignment) => unknown): boolean =>
    JSON.stringify(part(before)) !== JSON.stringify(part(after));
  const [had, has] = [before, after].map(pointsById);
  const own = ownDifferences(before, after);
  const questions = [...has.keys()].some((id) => changesOwnQuestion(after, before, id));
  const found: Record<Difference, boolean> = {
    language: differs(({ language, anyLanguage = false }) => [language, anyLanguage]),
    puzzles: differs(settingsKey),
    problems: own.problems,
    questions,
    added: [...has.keys()].some((id) => !had.has(id)),
    dropped: [...had.keys()].some((id) => !has.has(id)),
    points: [...has].some(([id, points]) => (had.get(id) ?? points) !== points),
    due: differs(dueTime),
    mode: before.mode !== after.mode,
    solutions: differs(({ mode, givesSolutions = false }) => mode === 'practice' && givesSolutions),
    wording: own.reading || differs(({ title, note, lessons }) => [title, note, lessons]),
    notebook: own.notebook && !questions,
  };
  return (Object.keys(found) as Difference[]).filter((kind) => found[kind]);
}

export function isSameEdition(one: Assignment, other: Assignment): boolean {
  return differencesBetween(one, other).length === 0;
}

export function differenceSentence(
  kind: Difference,
  before: Assignment,
  after: Assignment,
): string {
  const titles = kind === 'problems' ? changedProblems(before, after) : [];
  return titles.length > 0
    ? messages.problemsDiffer(titles)
    : messages.differences[kind](before, after);
}

/** A sentence for each difference. */
export function differenceSentences(before: Assignment, after: Assignment): string[] {
  return differencesBetween(before, after).map((kind) => differenceSentence(kind, before, after));
}

export function describeDifferences(before: Assignment, after: Assignment): string {
  return differenceSentences(before, after).join(' ');
}
