import { isMisconceptionId, type MisconceptionId } from '../../exercises/misconceptions.ts';
import type { Mark } from './gradebook.ts';
import type { Row, Table } from './table.ts';
import { isWritten } from './written.ts';

export interface ExerciseResult {
  readonly exercise: string;
  readonly tried: number;
  readonly rightFirstTime: number;
  readonly rightInTheEnd: number;
}

export interface MisconceptionResult {
  readonly id: MisconceptionId;
  readonly students: readonly Row[];
  readonly exercises: readonly string[];
}

export interface ClassView {
  readonly handedIn: number;
  /** Of the grades of those who handed in. */
  readonly median: number | null;
  /** Hardest first, by the share of first attempts that were right; the untried come last. None is written. */
  readonly exercises: readonly ExerciseResult[];
  /** Commonest first. */
  readonly misconceptions: readonly MisconceptionResult[];
}

function ownMarks({ counted }: Row): Mark[] {
  const marks = counted.cells.flatMap(({ mark }) => mark ?? []);
  return marks.filter(({ trouble }) => trouble !== 'not-own' && trouble !== 'unchecked');
}

/** The first exercise in which a student showed a misconception. */
export function exerciseShowing(row: Row, id: MisconceptionId): string | null {
  return ownMarks(row).find(({ misconception }) => misconception === id)?.exercise ?? null;
}

function medianOf(values: readonly number[]): number | null {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return sorted.length > 0 ? (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2 : null;
}

export function classViewOf({ gradebook, rows }: Table): ClassView {
  const handedIn = rows.filter(({ counted }) => counted.submission);
  const marks = handedIn.flatMap((row) => ownMarks(row).map((mark) => ({ ...mark, row })));

  const { assignment } = gradebook;
  const checked = assignment.exercises.filter(({ id }) => !isWritten(assignment, id));
  const exercises = checked.map(({ id }) => {
    const tries = marks.filter(({ exercise }) => exercise === id);
    return {
      exercise: id,
      tried: tries.length,
      rightFirstTime: tries.filter(({ firstScore }) => firstScore === 1).length,
      rightInTheEnd: tries.filter(({ score }) => score === 1).length,
    };
  });
  const ease = ({ tried, rightFirstTime }: ExerciseResult): number =>
    tried > 0 ? rightFirstTime / tried : 2;

  const seen = new Set(marks.map(({ misconception }) => misconception).filter(isMisconceptionId));
  const misconceptions = [...seen].map((id) => {
    const showing = marks.filter(({ misconception }) => misconception === id);
    return {
      id,
      students: [...new Set(showing.map(({ row }) => row))],
      exercises: [...new Set(showing.map(({ exercise }) => exercise))],
    };
  });

  return {
    handedIn: handedIn.length,
    median: medianOf(handedIn.flatMap(({ total }) => total ?? [])),
    exercises: exercises.sort((a, b) => ease(a) - ease(b)),
    misconceptions: misconceptions.sort((a, b) => b.students.length - a.students.length),
  };
}
