import { hashText } from '../../common/random.ts';
import { fromTextCode, toTextCode } from '../../common/text-code.ts';
import { isCourseLanguage } from '../../languages/languages.ts';
import type { Json } from '../../trace/values.ts';
import { type AnswerRecord, recordOf, stampFor } from '../hand-in.ts';
import type { AssignmentProgress } from '../in-progress/progress.ts';
import { idsBuiltOn } from '../own-items.ts';

// `2.MARKS.ANSWERS`. A mark is eight characters: five that name an exercise, two for its score
// in thousandths, and one for its attempts. So 200 exercises take 1,600 of the 4,096.
// ANSWERS is a text code of as many answers and drafts as then fit. A dot may follow it, and means
// nothing: see `respelled`.

export const SUSPEND_DATA_CHARACTERS = 4096;
const VERSION = '2';
const SHAPE = /^[12]\.((?:[\da-z]{8})*)\.([\w-]*)\.?$/;

/** Version 1 has no languages, and nothing set aside. */
type Kept = [tag: string, field: 'answer' | 'draft' | 'setAside', value: Json, language?: string];

const digits = (value: number, width: number): string => value.toString(36).padStart(width, '0');

/** By name and not by place, so that the data outlives a package with its exercises changed. */
const tagOf = (id: string): string => digits(hashText(id) % 36 ** 5, 5);

function markOf({ handIn, scores }: AssignmentProgress, id: string): string {
  if (!(id in scores)) return '';
  const attempts = Math.min(35, recordOf(handIn, id)?.attempts ?? 1);
  return tagOf(id) + digits(Math.floor(scores[id] * 1000), 2) + digits(attempts, 1);
}

/** The exercise on screen first, then answers that other problems run on, then from the shortest, which keeps the most. What was set aside comes last. */
function byPriority({ handIn, position }: AssignmentProgress): Kept[] {
  const kept = handIn.work.flatMap((work) =>
    (['answer', 'draft'] as const).flatMap((field): Kept[] => {
      const value = work[field];
      const language = field === 'answer' ? work.language : work.draftLanguage;
      return value === undefined ? [] : [[tagOf(work.exercise), field, value, language]];
    }),
  );
  const { assignment } = handIn;
  const builtOn = assignment.exercises.flatMap(({ id }) => idsBuiltOn(assignment, id)).map(tagOf);
  const cost = (item: Kept): number => {
    if (item[0] === tagOf(position)) return 0;
    return item[1] === 'answer' && builtOn.includes(item[0]) ? 1 : JSON.stringify(item).length;
  };
  const setAside = handIn.work.flatMap(({ exercise, setAside = [] }) =>
    setAside.map(({ answer, language }): Kept => [tagOf(exercise), 'setAside', answer, language]),
  );
  return [...kept.sort((a, b) => cost(a) - cost(b)), ...setAside];
}

/** The same data in other characters, for a platform that sends only what has changed. */
export const respelled = (data: string): string => `${data}.`;

export function toSuspendData(progress: AssignmentProgress): string {
  const marks = progress.handIn.assignment.exercises.map(({ id }) => markOf(progress, id)).join('');
  const text = (kept: Kept[]): string => `${VERSION}.${marks}.${toTextCode(kept)}`;
  const fits = (kept: Kept[]): boolean => respelled(text(kept)).length <= SUSPEND_DATA_CHARACTERS;
  const all = byPriority(progress);
  if (fits(all)) return text(all);
  const chosen: Kept[] = [];
  for (const item of all) if (fits([...chosen, item])) chosen.push(item);
  return text(chosen);
}

function readAnswers(code: string): Kept[] {
  try {
    const kept = fromTextCode(code);
    return Array.isArray(kept) ? kept.filter(Array.isArray).map((item) => item as Kept) : [];
  } catch {
    // A platform that cuts the data short loses the answers at its end, and no score.
    return [];
  }
}

function fieldsOf(kept: readonly Kept[]): Partial<AnswerRecord> {
  const versionsIn = (wanted: Kept[1]) =>
    kept
      .filter(([, field]) => field === wanted)
      .map(([, , answer, named]) => ({
        answer,
        language: isCourseLanguage(named) ? named : undefined,
      }));
  const [[checked], [draft]] = [versionsIn('answer'), versionsIn('draft')];
  const setAside = versionsIn('setAside').flatMap(({ answer, language }) =>
    language ? { answer, language } : [],
  );
  return { ...checked, draft: draft?.answer, draftLanguage: draft?.language, setAside };
}

/** Restores new progress from the data; null if the data cannot be read. */
export function fromSuspendData(
  data: string,
  fresh: AssignmentProgress,
): AssignmentProgress | null {
  if (data === '') return fresh;
  const [, marksText, code] = SHAPE.exec(data) ?? [];
  if (marksText === undefined) return null;
  const { assignment, student, startedAt: at } = fresh.handIn;
  const marks = marksText.match(/.{8}/g) ?? [];
  const answers = readAnswers(code);
  const scores: Record<string, number> = {};

  const work = assignment.exercises.flatMap(({ id }): AnswerRecord[] => {
    const mark = marks.find((candidate) => candidate.startsWith(tagOf(id)));
    const kept = answers.filter(([tag]) => tag === tagOf(id));
    if (!mark && kept.length === 0) return [];
    if (mark) scores[id] = Math.min(1, Number.parseInt(mark.slice(5, 7), 36) / 1000);
    const attempts = mark ? Number.parseInt(mark[7], 36) : 0;
    const fields = fieldsOf(kept);
    return [{ ...fields, exercise: id, stamp: stampFor(assignment, student.id, id), attempts, at }];
  });
  return { ...fresh, scores, handIn: { ...fresh.handIn, work } };
}
