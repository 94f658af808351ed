import { nameAndId } from '../grading/messages.ts';
import { isSentByItsAuthor } from '../grading/people.ts';
import type { Row, Table } from '../grading/table.ts';
import type { RosterEntry } from '../roster/roster.ts';
import { type CsvCell, toCsv } from './csv.ts';
import { messages } from './messages.ts';
import { commentsOn } from './plain.ts';

export interface PlatformExport {
  readonly csv: string;
  /** Who was left out and why, and anything else to know before importing. */
  readonly warnings: readonly string[];
}

type Listed = Row & { readonly entry: RosterEntry };

/** With no roster, what a student typed is all that there is to go by. */
function entryFor({ person, counted: { submission } }: Row): RosterEntry {
  if (person.entry) return person.entry;
  const isEmail = person.id.includes('@');
  return {
    name: person.name,
    id: isEmail ? '' : person.id,
    login: '',
    email: isEmail ? person.id : '',
    canvasId: (submission && isSentByItsAuthor(submission) && submission.sender?.canvasId) || '',
    section: '',
  };
}

/** A platform refuses, or misfiles, a student whom it does not know. */
function sortOut({ gradebook, rows }: Table): { listed: Listed[]; warnings: string[] } {
  const isKnown = ({ person, flags }: Row): boolean =>
    gradebook.roster ? person.entry !== null : !flags.includes('unmatched');
  const strangers = rows.filter((row) => !isKnown(row)).map(({ person }) => nameAndId(person));
  return {
    listed: rows.filter(isKnown).map((row) => ({ ...row, entry: entryFor(row) })),
    warnings: [
      ...(gradebook.roster ? [] : [messages.noRoster]),
      ...(strangers.length > 0 ? [messages.leftOutUnmatched(strangers)] : []),
    ],
  };
}

/**
 * Canvas drops a column whose title holds "Final Score" or the like, takes a closing "(12)" for
 * the id of an assignment to overwrite, and mistakes its own headings for student columns.
 */
function canvasTitle(title: string): string {
  return title
    .replace(/(Current|Final|Override) (Score|Points|Grade|Status)/g, (words) =>
      words.toLowerCase(),
    )
    .replace(/\((\d+)\)$/, '[$1]')
    .replace(/^(Student|ID|Section|SIS (User|Login) ID)$/, '$1 (assignment)');
}

export function canvasExport(table: Table): PlatformExport {
  const { listed, warnings } = sortOut(table);
  const { assignment, roster } = table.gradebook;
  const title = canvasTitle(assignment.title);
  // Canvas reads SIS User ID only when SIS Login ID follows it.
  const header = ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section', title];
  const lines = listed.map(({ entry, total, decisions }): CsvCell[] => [
    ...[entry.name, entry.canvasId, entry.id],
    entry.login || entry.email || (roster ? '' : entry.id),
    ...[entry.section, decisions.excused ? 'EX' : total],
  ]);
  const points = ['Points Possible', '', '', '', '', table.possible];
  return { csv: toCsv([header, points, ...lines]), warnings };
}

const MOODLE_KEYS = [
  ['email', 'Email address'],
  ['id', 'ID number'],
  ['login', 'Username'],
] as const;

/** `matchBy` is the column to map in Moodle's import form: every row has it. */
export function moodleExport(table: Table): PlatformExport & { readonly matchBy: string } {
  const { listed, warnings } = sortOut(table);
  const counts = MOODLE_KEYS.map(([field]) => listed.filter(({ entry }) => entry[field]).length);
  const [field, matchBy] = MOODLE_KEYS[counts.indexOf(Math.max(...counts))];
  const keys = MOODLE_KEYS.filter(([other], index) => other === field || counts[index] > 0);
  // One student that Moodle cannot find aborts its whole import.
  const lacking = listed
    .filter(({ entry }) => !entry[field])
    .map(({ person }) => nameAndId(person));
  if (lacking.length > 0) warnings.push(messages.leftOutLacking(matchBy, lacking));
  const header = ['Name', ...keys.map(([, title]) => title), table.gradebook.assignment.title];
  const lines = listed
    .filter(({ entry }) => entry[field])
    .map((row): CsvCell[] => [
      ...[row.entry.name, ...keys.map(([key]) => row.entry[key]), row.total],
      [row.decisions.excused ? messages.excused : '', commentsOn(row)].join(' '),
    ]);
  return { csv: toCsv([[...header, 'Feedback'], ...lines]), warnings, matchBy };
}
