import { nameKey, namesAgree } from '../roster/names.ts';
import type { Gradebook, Submission } from './gradebook.ts';
import { type Directory, directoryOf, indexBy, isSentByItsAuthor, type Person } from './people.ts';

export type Doubt = 'unknown-id' | 'shared-id' | 'other-name' | 'other-sender';

/** Hand-ins that say the same about who made them. */
export interface Claim {
  readonly key: string;
  readonly submissions: readonly Submission[];
  /** Whose they are, if that is sure or has been decided. */
  readonly person: Person | null;
  /** Why the teacher must be asked, until they have decided. */
  readonly doubt: Doubt | null;
  readonly decided: 'student' | 'separate' | 'ignored' | null;
}

export interface Matching {
  readonly directory: Directory;
  readonly claims: readonly Claim[];
}

const MOST_SUGGESTIONS = 3;

/** The person whom a hand-in's own words point to, or why there is none. */
function candidate({ student }: Submission, directory: Directory): Person | Doubt {
  const agrees = ({ name }: Person): boolean => namesAgree(name, student.name);
  const byId = directory.withId(student.id);
  if (byId.length === 1) return byId[0];
  // Anything less than an id of their own needs the name to bear it out.
  const others = [
    ...[...byId, ...directory.withMailbox(student.id)].filter((one) => one.name && agrees(one)),
    ...directory.withName(student.name).filter(({ id }) => id === ''),
  ];
  if (new Set(others).size === 1) return others[0];
  return byId.length > 1 ? 'shared-id' : 'unknown-id';
}

/** A reason to think that a hand-in under a person's id is someone else's. */
function doubtAbout(
  submission: Submission,
  person: Person,
  rivals: readonly Submission[],
  directory: Directory,
): Doubt | null {
  const senders = directory.whoSent(submission.sender);
  if (senders.length > 0) return senders.includes(person) ? null : 'other-sender';
  if (
    !isSentByItsAuthor(submission) &&
    rivals.some((one) => one.sender && isSentByItsAuthor(one))
  ) {
    return 'other-sender';
  }
  const bearsName = ({ student }: Submission): boolean => namesAgree(student.name, person.name);
  if (person.id === '' && rivals.some(({ student }) => student.id !== submission.student.id)) {
    return 'unknown-id';
  }
  if (bearsName(submission)) return null;
  // A slip of one digit can land on a classmate's id. A nickname alone raises no doubt.
  const namesAnother = person.entry && directory.withName(submission.student.name).length > 0;
  return namesAnother || rivals.some(bearsName) ? 'other-name' : null;
}

/** The key of the claim that a name and an id make, where the sender is not in doubt. */
export function saidBy({ id, name }: Submission['student']): string {
  return `${id} / ${nameKey(name)}`;
}

function claimKey({ student, sender }: Submission, doubt: Doubt | null): string {
  const said = saidBy(student);
  return doubt === 'other-sender' ? `${said} / ${sender?.canvasId || sender?.name}` : said;
}

/** Matches only what is sure, and applies the teacher's word to the rest. */
export function matchSubmissions({ roster, submissions, decisions }: Gradebook): Matching {
  const inOrder = [...submissions].sort((a, b) => Date.parse(a.savedAt) - Date.parse(b.savedAt));
  const directory = directoryOf(roster, inOrder);
  const candidates = inOrder.map((one) => ({ one, found: candidate(one, directory) }));
  const pointingTo = indexBy(candidates, ({ found }) => [found]);
  const attachments = new Map(decisions.attachments.map((one) => [one.claim, one]));
  const claims = new Map<string, Claim>();

  for (const { one, found } of candidates) {
    const isPerson = typeof found !== 'string';
    const rivals = isPerson ? pointingTo(found).map((rival) => rival.one) : [];
    const doubt = isPerson ? doubtAbout(one, found, rivals, directory) : found;
    const key = claimKey(one, doubt);
    const claim = { key, submissions: [...(claims.get(key)?.submissions ?? []), one] };
    const word = attachments.get(key);
    const attached = word?.as === 'student' ? directory.withKey(word.student) : null;
    // An attachment to someone whom a new roster no longer has is asked again.
    if (word && attached !== undefined) {
      claims.set(key, { ...claim, person: attached, doubt: null, decided: word.as });
    } else {
      claims.set(key, {
        ...claim,
        person: isPerson && !doubt ? found : null,
        doubt,
        decided: null,
      });
    }
  }
  return { directory, claims: [...claims.values()] };
}

/** Who a doubtful claim might be, likeliest first. These are offered, and never applied. */
export function suggestionsFor({ submissions }: Claim, directory: Directory): Person[] {
  const [{ student }] = submissions;
  const agrees = ({ name }: Person): boolean => name !== '' && namesAgree(name, student.name);
  const strong = [
    ...submissions.flatMap((one) => directory.whoSent(one.sender)),
    ...directory.withName(student.name),
    ...directory.withId(student.id),
  ];
  if (strong.length > 0) return [...new Set(strong)].slice(0, MOST_SUGGESTIONS);
  const similar = directory.withSimilarId(student.id);
  const alike = [similar.filter(agrees), directory.people.filter(agrees), similar];
  return alike.find(({ length }) => length > 0 && length <= MOST_SUGGESTIONS)?.slice() ?? [];
}
