import { decisionsAbout, TOTAL } from './decisions.ts';
import { messages } from './messages.ts';
import { overrideOf, roundPoints } from './score.ts';
import type { Row, Table } from './table.ts';
import { answerKey, cellsToMark } from './written.ts';

interface GradeNotice {
  readonly exercise: string | null;
  readonly text: string;
}

/** A score of the teacher's that has been scaled, or that is less than the work earns. */
function aboutOverrides({ gradebook, possible }: Table, row: Row): GradeNotice[] {
  const asGiven = decisionsAbout(gradebook.decisions, row.keys);
  const parts = row.counted.cells.map(({ exercise, outOf, isVoid }, index) => ({
    of: exercise,
    name: messages.exercise(index + 1),
    outOf,
    isVoid,
    earns: row.scores.map(({ cells }) => roundPoints((cells[index].mark?.score ?? 0) * outOf)),
  }));
  const earns = row.scores.map(({ earned }) => earned);
  const whole = { of: TOTAL, name: messages.total, outOf: possible, isVoid: false, earns };

  return [...parts, whole].flatMap(({ of, name, outOf, isVoid, earns }) => {
    const points = overrideOf(row.decisions, of)?.points ?? null;
    const given = overrideOf(asGiven, of);
    if (points === null || !given || isVoid) return [];
    const best = Math.max(...earns);
    return [
      given.points !== points && messages.scaled(name, given, { points, outOf }),
      best > points && messages.hidesBetter(name, points, best),
    ].flatMap((text) => (text ? { exercise: of === TOTAL ? null : of, text } : []));
  });
}

function aboutBetterHandIn({ scores, counted, decisions }: Row): string[] {
  const best = Math.max(...scores.map(({ earned }) => earned));
  const isFinal = typeof overrideOf(decisions)?.points === 'number';
  const isLess = counted.submission?.marks && counted.earned < best;
  return isLess && !isFinal ? [messages.earlierIsBetter(counted.earned, best)] : [];
}

function aboutWrittenAnswers(row: Row): GradeNotice[] {
  const { counted, scores } = row;
  const latest = scores.at(-1) ?? counted;
  const toMark = cellsToMark(row);
  return counted.cells.flatMap((cell, index) => {
    const { exercise, byHand, isVoid } = cell;
    const name = messages.exercise(index + 1);
    if (byHand === 'changed' && toMark.includes(cell)) {
      return { exercise, text: messages.answerChanged(name) };
    }
    if (isVoid || latest === counted || !latest.cells[index].mark?.awaitsTeacher) return [];
    const isSame =
      answerKey(latest.submission, exercise) === answerKey(counted.submission, exercise);
    return isSame ? [] : { exercise, text: messages.laterAnswer(name) };
  });
}

/** Why a student's grade has been scaled, or is not the most that their work earns. */
export function gradeNotices(table: Table, row: Row): GradeNotice[] {
  if (row.decisions.excused) return [];
  const whole = aboutBetterHandIn(row);
  return [
    ...whole.map((text) => ({ exercise: null, text })),
    ...aboutWrittenAnswers(row),
    ...(row.decisions.overrides.length > 0 ? aboutOverrides(table, row) : []),
  ];
}
