import * as v from 'valibot';
import { listUpTo } from '../schema-parts.ts';

/** Each field is as the roster spells it, or empty. */
export interface RosterEntry {
  readonly name: string;
  /** The school's number: Canvas's SIS User ID, Moodle's ID number. */
  readonly id: string;
  readonly login: string;
  readonly email: string;
  readonly canvasId: string;
  readonly section: string;
}

export interface Roster {
  readonly students: readonly RosterEntry[];
  /** How the sheet was read, and each row that was left out. */
  readonly notes: readonly string[];
}

export const ROSTER_LIMITS = { bytes: 10_000_000, students: 5000, cell: 300 } as const;

export const rosterSchema: v.GenericSchema<unknown, Roster> = v.object({
  students: listUpTo(
    ROSTER_LIMITS.students,
    v.object({
      name: v.string(),
      id: v.string(),
      login: v.string(),
      email: v.string(),
      canvasId: v.string(),
      section: v.string(),
    }),
  ),
  notes: v.array(v.string()),
});

/** Every id that a student might type, the likeliest first. */
export function idsOf({ id, login, email, canvasId }: RosterEntry): string[] {
  return [id, login, email, canvasId].filter(Boolean);
}
