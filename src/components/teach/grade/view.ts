import type { Decisions } from '../../../lib/classroom/grading/decisions.ts';
import type { Row, Table } from '../../../lib/classroom/grading/table.ts';
import type { Exercise } from '../../../lib/exercises/exercise.ts';

/** What each part of the gradebook's screen is given. */
export interface View {
  readonly table: Table;
  /** The assignment's, in its order. */
  readonly exercises: readonly Exercise[];
  /** The time zone in which times are shown and typed. */
  readonly zone: string;
  decide(change: (decisions: Decisions) => Decisions): void;
  /** Opens a student's work, at one exercise if it is named. */
  openStudent(row: Row, exerciseId?: string | null): void;
}

/** Enough of a gradebook to decide something in it. */
export type Deciding = Pick<View, 'table' | 'decide'>;
