import { senderOf } from '../intake/sender.ts';
import { decisionsAbout, type StudentDecisions } from './decisions.ts';
import type { Gradebook } from './gradebook.ts';
import { type Claim, type Matching, matchSubmissions } from './match.ts';
import { indexBy, type Person } from './people.ts';
import { onPresentScale, overrideOf, pointsPossible, type Score, scoreOf } from './score.ts';
import { isToMark } from './written.ts';

export type Flag =
  'missing' | 'late' | 'doubled' | 'excused' | 'extended' | 'unmatched' | 'refused' | 'unmarked';

export interface Row {
  /** Tells this row from every other. */
  readonly key: string;
  readonly person: Person;
  /** Every key that decisions about this student may be filed under. New ones take the first. */
  readonly keys: readonly string[];
  readonly claims: readonly Claim[];
  readonly decisions: StudentDecisions;
  /** One for each submission, earliest first. */
  readonly scores: readonly Score[];
  readonly counted: Score;
  /** Null for no grade: excused, missing or not yet checked. */
  readonly total: number | null;
  readonly flags: readonly Flag[];
}

/** Students by exercises, with every decision applied. */
export interface Table extends Matching {
  readonly gradebook: Gradebook;
  /** In roster order, then those who are not on it, by name. */
  readonly rows: readonly Row[];
  readonly possible: number;
}

function totalOf(gradebook: Gradebook, own: StudentDecisions, counted: Score): number | null {
  if (own.excused) return null;
  const given = overrideOf(own)?.points ?? null;
  if (given !== null) return given;
  if (counted.submission) return counted.submission.marks ? counted.earned : null;
  const hasPoints = own.overrides.some(({ points }) => points !== null);
  return hasPoints || gradebook.decisions.missingIsZero ? counted.earned : null;
}

/** The first of those that earn most, or the last of them with a written answer, which may earn more. */
function bestOf(scores: readonly Score[]): Score | undefined {
  const most = Math.max(...scores.map(({ earned }) => earned));
  const best = scores.filter(({ earned }) => earned === most);
  return best.findLast(({ cells }) => cells.some(({ mark }) => mark?.awaitsTeacher)) ?? best.at(0);
}

function rowOf(
  gradebook: Gradebook,
  person: Person,
  claims: readonly Claim[],
  keys: readonly string[],
  sentBadFile = false,
): Row {
  const own = onPresentScale(gradebook, decisionsAbout(gradebook.decisions, keys));
  // One file that came by two routes is one hand-in.
  const distinct = new Map(
    claims.flatMap((claim) => claim.submissions).map((one) => [one.key, one]),
  );
  const scores = [...distinct.values()]
    .sort((a, b) => Date.parse(a.savedAt) - Date.parse(b.savedAt) || (a.key < b.key ? -1 : 1))
    .map((submission) => scoreOf(gradebook, own, submission));
  const chosen = gradebook.decisions.count === 'best' ? bestOf(scores) : scores.at(-1);
  const counted = chosen ?? scoreOf(gradebook, own, null);
  const isFinal = own.excused || typeof overrideOf(own)?.points === 'number';
  const flagged: Record<Flag, boolean> = {
    unmatched: claims.some(({ doubt }) => doubt !== null),
    excused: own.excused,
    missing: !own.excused && scores.length === 0,
    refused: sentBadFile && scores.length === 0,
    late: !own.excused && counted.daysLate > 0,
    doubled: scores.length > 1,
    extended: own.extension !== null,
    unmarked: !isFinal && counted.cells.some(isToMark),
  };
  const flags = (Object.keys(flagged) as Flag[]).filter((flag) => flagged[flag]);
  const total = totalOf(gradebook, own, counted);
  return {
    key: person.keys[0],
    person,
    keys,
    claims,
    decisions: own,
    scores,
    counted,
    total,
    flags,
  };
}

export const byName = new Intl.Collator('en', { numeric: true });

export function tableOf(gradebook: Gradebook): Table {
  const { directory, claims } = matchSubmissions(gradebook);
  const kept = claims.filter(({ decided }) => decided !== 'ignored');
  const claimsOf = indexBy(kept, ({ person }) => [person]);
  const idOf = (claim: Claim): string => claim.submissions[0].student.id;
  const claimsUnder = indexBy(kept, (claim) => [idOf(claim)]);
  const present = directory.people.filter((one) => one.entry || claimsOf(one).length > 0);
  const isPresent = new Set(present);

  // Decisions go under the id that a student typed, which outlasts any roster, if it is theirs alone.
  function typedIdsOf(owner: Person | null, own: readonly Claim[]): string[] {
    return own.map(idOf).filter((id) => {
      const holder = directory.withKey(id);
      if (holder && isPresent.has(holder)) return holder === owner;
      return claimsUnder(id).every((claim) => own.includes(claim));
    });
  }

  const sentBadFiles = new Set(
    gradebook.refused.flatMap(({ path }) => directory.whoSent(senderOf(path))),
  );
  const known = present.map((person) => {
    const own = claimsOf(person);
    const keys = [...typedIdsOf(person, own), ...person.keys, ...own.map(({ key }) => key)];
    return rowOf(gradebook, person, own, keys, sentBadFiles.has(person));
  });
  const strangers = claimsOf(null).map((claim) => {
    const person = { ...claim.submissions[0].student, keys: [claim.key], entry: null };
    return rowOf(gradebook, person, [claim], [...typedIdsOf(null, [claim]), claim.key]);
  });
  const unlisted = [...known.filter(({ person }) => !person.entry), ...strangers].sort(
    (a, b) => byName.compare(a.person.name, b.person.name) || byName.compare(a.key, b.key),
  );
  const rows = [...known.filter(({ person }) => person.entry), ...unlisted];
  return { gradebook, directory, claims, rows, possible: pointsPossible(gradebook) };
}
