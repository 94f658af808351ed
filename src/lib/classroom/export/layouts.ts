import type { Platform, RosterEntry } from '../roster/roster.ts';
import { type CsvCell, toCsv } from './csv.ts';
import { platformMessages as messages } from './platform-messages.ts';

/** One student's row in a platform's file. */
export interface Line {
  readonly entry: RosterEntry;
  /** The id is as the student typed it, and may be a login. */
  readonly isTyped: boolean;
  /** One for each column. */
  readonly cells: readonly Entered[];
}

export interface Entered {
  /** On the platform's scale. Null leaves the cell empty. */
  readonly grade: number | null;
  readonly isExcused: boolean;
  readonly comment: string;
}

export interface Column {
  readonly title: string;
  /** The platform's own heading, where the roster gave it. */
  readonly heading?: string;
  readonly outOf: number;
}

/** How a platform is to find the students. */
export interface Key {
  /** The column's heading. */
  readonly name: string;
  /** Empty for a student whom it would not find. */
  of(entry: RosterEntry): string;
  readonly warning?: string;
}

/** The file that one platform imports. */
export interface Layout {
  /** Whether the file can say that a student is excused. */
  readonly excuses?: boolean;
  /** Whether one grade above the maximum makes it refuse the file. */
  readonly refusesExtra?: boolean;
  readonly takesComments?: boolean;
  keyFor(entries: readonly RosterEntry[]): Key;
  write(lines: readonly Line[], columns: readonly Column[], key: Key): string;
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

const gradesOf = ({ cells }: Line): CsvCell[] => cells.map(({ grade }) => grade);

const canvas: Layout = {
  excuses: true,
  // It tries each id, and then the name.
  keyFor: () => ({
    name: 'ID',
    of: ({ canvasId, id, login, email, name }) => canvasId || id || login || email || name,
  }),
  write(lines, columns) {
    const headings = columns.map(({ title, heading }) => heading ?? canvasTitle(title));
    return toCsv([
      // Canvas reads SIS User ID only when SIS Login ID follows it.
      ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section', ...headings],
      ['Points Possible', '', '', '', '', ...columns.map(({ outOf }) => outOf)],
      ...lines.map(({ entry, isTyped, cells }) => [
        ...[entry.name, entry.canvasId, entry.id],
        entry.login || entry.email || (isTyped ? entry.id : ''),
        entry.section,
        ...cells.map(({ grade, isExcused }) => (isExcused ? 'EX' : grade)),
      ]),
    ]);
  },
};

const MOODLE_KEYS = [
  ['email', 'Email address'],
  ['id', 'ID number'],
  ['login', 'Username'],
] as const;

const moodle: Layout = {
  refusesExtra: true,
  takesComments: true,
  keyFor(entries) {
    const counts = MOODLE_KEYS.map(([field]) => entries.filter((entry) => entry[field]).length);
    const [field, name] = MOODLE_KEYS[counts.indexOf(Math.max(...counts))];
    return { name, of: (entry) => entry[field] };
  },
  write(lines, columns, key) {
    const keys = MOODLE_KEYS.filter(
      ([field, name]) => name === key.name || lines.some(({ entry }) => entry[field]),
    );
    // An empty Feedback cell erases what Moodle holds, so the column is there only if it is used.
    const hasComments = columns.map((_, at) => lines.some(({ cells }) => cells[at].comment));
    const pair = (at: number, grade: CsvCell, comment: string): CsvCell[] =>
      hasComments[at] ? [grade, comment] : [grade];
    const headings = columns.flatMap(({ title }, at) =>
      pair(at, title, columns.length > 1 ? `Feedback: ${title}` : 'Feedback'),
    );
    return toCsv([
      ['Name', ...keys.map(([, name]) => name), ...headings],
      ...lines.map(({ entry, cells }) => [
        ...[entry.name, ...keys.map(([field]) => entry[field])],
        ...cells.flatMap(({ grade, comment }, at) => pair(at, grade, comment)),
      ]),
    ]);
  },
};

function byUsername(entries: readonly RosterEntry[]): Key {
  const name = 'Username';
  if (entries.some(({ login }) => login)) return { name, of: ({ login }) => login };
  return { name, of: ({ id, email }) => id || email, warning: messages.idsAsUsernames };
}

const brightspace: Layout = {
  keyFor(entries) {
    const withIds = entries.filter(({ id }) => id).length;
    const byId = withIds > 0 && withIds >= entries.filter(({ login }) => login).length;
    return byId ? { name: 'OrgDefinedId', of: ({ id }) => id } : byUsername(entries);
  },
  // As in Brightspace's own export, # comes before an id and ends a row.
  write(lines, columns, key) {
    const headings = columns.map(({ title, heading }) => heading ?? `${title} Points Grade`);
    return toCsv([
      [key.name, ...headings, 'End-of-Line Indicator'],
      ...lines.map((line) => [`#${key.of(line.entry)}`, ...gradesOf(line), '#']),
    ]);
  },
};

const blackboard: Layout = {
  keyFor: byUsername,
  write(lines, columns, key) {
    const headings = columns.map(({ title, heading }) => heading ?? title);
    const rows = lines.map((line) => [key.of(line.entry), ...gradesOf(line)]);
    return toCsv([[key.name, ...headings], ...rows], ',', true);
  },
};

export const LAYOUTS: Readonly<Record<Platform, Layout>> = {
  canvas,
  moodle,
  brightspace,
  blackboard,
};
