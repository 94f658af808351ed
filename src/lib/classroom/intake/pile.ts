import type { Refusal } from './input-files.ts';
import type { FoundHandIn, Intake } from './read-hand-ins.ts';
import { senderOf } from './sender.ts';

/** The part of a mixed pile that goes to one assignment's gradebook. */
export interface Batch extends Intake {
  readonly assignmentId: string;
}

export interface Pile {
  /** Largest first. */
  readonly batches: readonly Batch[];
  /** Files that could not be read, where nothing says which assignment they were meant for. */
  readonly refused: readonly Refusal[];
}

/** The zip or folder in which a platform named a file; empty if none did. */
function downloadOf(path: string): string {
  const parts = path.split('/');
  const named = parts.findIndex((_, index) => senderOf(parts.slice(0, index + 1).join('/')));
  return named < 0 ? '' : parts.slice(0, named).join('/');
}

const answered = ({ handIn }: FoundHandIn): string => handIn.assignment.id;

/** For each platform's download, how many hand-ins answer each assignment, commonest first. */
function countsByDownload(found: readonly FoundHandIn[]): Map<string, [string, number][]> {
  const counts = new Map<string, Map<string, number>>();
  for (const one of found) {
    const download = downloadOf(one.path);
    if (download === '') continue;
    const own = counts.get(download) ?? new Map<string, number>();
    counts.set(download, own.set(answered(one), (own.get(answered(one)) ?? 0) + 1));
  }
  return new Map([...counts].map(([key, own]) => [key, [...own].sort((a, b) => b[1] - a[1])]));
}

/**
 * Sorts hand-ins by the assignment that they answer. A platform's download is for one assignment,
 * so the odd file in it that answers another stays with it, to be refused there: it is the wrong
 * file, or a way round an earlier deadline.
 */
export function sortPile({ found, refused }: Intake): Pile {
  const downloads = countsByDownload(found);
  const batches = new Map<string, { found: FoundHandIn[]; refused: Refusal[] }>();
  for (const one of found) {
    const counts = downloads.get(downloadOf(one.path)) ?? [];
    const [commonest, most] = counts[0] ?? ['', 0];
    const [, count] = counts.find(([id]) => id === answered(one)) ?? ['', 0];
    const isOdd = count < most && (count === 1 || count * 4 <= most);
    const id = isOdd ? commonest : answered(one);
    if (!batches.get(id)?.found.push(one)) batches.set(id, { found: [one], refused: [] });
  }
  const [only] = batches.size === 1 ? batches.keys() : [];
  const unplaced: Refusal[] = [];
  for (const one of refused) {
    const id = only ?? downloads.get(downloadOf(one.path))?.[0][0] ?? '';
    (batches.get(id)?.refused ?? unplaced).push(one);
  }
  return {
    batches: [...batches]
      .map(([assignmentId, batch]) => ({ assignmentId, ...batch }))
      .sort((a, b) => b.found.length - a.found.length),
    refused: unplaced,
  };
}

/** What its hand-ins call their assignment. A student could have changed it. */
export function titleOf({ assignmentId, found }: Batch): string {
  return found.find((one) => answered(one) === assignmentId)?.handIn.assignment.title ?? '';
}
