import { runsLearnersCode } from '../../exercises/exercise.ts';
import { isOwnId } from '../../problems/lesson.ts';
import type { RunCode } from '../../sandbox/run-code.ts';
import { type Assignment, languagesOf } from '../assignment.ts';
import { canLoad } from '../can-load.ts';
import { remembering, withoutEarlier } from '../editions.ts';
import {
  type AnswerRecord,
  gradedAttempts,
  type HandIn,
  recordOf,
  stampFor,
  type Version,
} from '../hand-in.ts';
import { loadAssigned } from '../own-material.ts';
import { answeredVariantKey } from '../shown.ts';
import { questionsFor } from './answering.ts';
import { inEdition } from './change-edition.ts';
import { type AssignmentProgress, startProgress } from './progress.ts';
import { checkedVersion, holding, versionsOf } from './versions.ts';

const UNANSWERED = -1;

/** One copy's work on one exercise. */
interface Found {
  readonly copy: HandIn;
  readonly record: AnswerRecord;
}

/** `settled` is the joined work so far, whose answers a problem may build on. */
async function scoreOf(
  { copy, record }: Found,
  settled: readonly AnswerRecord[],
  runCode: RunCode,
): Promise<number> {
  const { exercise, answer } = record;
  if (answer === undefined || !canLoad(copy.assignment, exercise)) return UNANSWERED;
  const key = answeredVariantKey(
    copy.assignment,
    { ...copy, work: [record, ...settled] },
    exercise,
  );
  const loaded = await loadAssigned(copy.assignment, exercise, copy);
  return (await loaded.variant(key).check(answer, runCode)).score;
}

const usualLanguage = ({ copy, record }: Found) => questionsFor(copy, record.exercise).language;

async function isCode({ copy: { assignment }, record: { exercise: id } }: Found): Promise<boolean> {
  // A teacher's own exercise has one language, which no edition's choice of languages speaks of.
  if (isOwnId(id) || !canLoad(assignment, id)) return false;
  return runsLearnersCode((await loadAssigned(assignment, id)).kind);
}

/**
 * The best record, with all that is not on show set aside. Code shows its latest draft in a
 * language that is set now. Any other answer fits one question only, so it shows the latest to that.
 */
async function joined(best: Found, latestFirst: readonly Found[]): Promise<AnswerRecord> {
  const allOf = (one: Found): Version[] => {
    const displaced = one !== best && checkedVersion(one.record, usualLanguage(one));
    return [...versionsOf(one.record, usualLanguage(one)), ...(displaced ? [displaced] : [])];
  };
  const all = latestFirst.flatMap(allOf);
  const preferred = (await isCode(best))
    ? all.filter(({ language }) => languagesOf(best.copy.assignment).includes(language))
    : latestFirst.filter(({ record }) => record.edition === best.record.edition).flatMap(allOf);
  const attempts = Math.max(...latestFirst.map(({ record }) => record.attempts));
  const graded = Math.max(...latestFirst.map(({ record }) => gradedAttempts(record)));
  const { practiceAttempts: _, ...record } = best.record;
  const counts = { attempts, ...(attempts > graded && { practiceAttempts: attempts - graded }) };
  return holding({ ...record, ...counts }, [...preferred, ...all], usualLanguage(best));
}

/**
 * Joins copies of one student's work, as from school and from home, and scores them afresh.
 * Each exercise keeps its best answer, and every draft.
 */
export async function resumeProgress(
  assignment: Assignment,
  copies: readonly [HandIn, ...HandIn[]],
  runCode: RunCode,
): Promise<AssignmentProgress> {
  const { student, startedAt } = copies[0];
  const moved = copies.map((copy) => inEdition({ ...copy, student }, assignment));
  const earlier = moved.flatMap((copy) => copy.assignment.earlier ?? []);
  const carried = remembering(withoutEarlier(assignment), earlier);
  const fresh = startProgress(carried, student, new Date(startedAt));
  const begun = copies.flatMap(({ work }) => work.map(({ exercise }) => exercise));
  // A teacher's problems go in their own order, since each may run on the answers to those above it.
  const own = assignment.exercises.map(({ id }) => id).filter(isOwnId);
  const ids = new Set([...own, ...begun]);
  const work: AnswerRecord[] = [];
  const scores: Record<string, number> = {};

  for (const id of ids) {
    const latestFirst = moved
      .flatMap((copy): Found[] => {
        const record = recordOf(copy, id);
        return record?.stamp === stampFor(assignment, student.id, id) ? [{ copy, record }] : [];
      })
      .sort((a, b) => Date.parse(b.record.at) - Date.parse(a.record.at));
    if (latestFirst.length === 0) continue;
    const found: number[] = [];
    for (const one of latestFirst) found.push(await scoreOf(one, work, runCode));
    const score = Math.max(...found);
    work.push(await joined(latestFirst[found.indexOf(score)], latestFirst));
    if (score !== UNANSWERED) scores[id] = score;
  }

  const position = assignment.exercises.find(({ id }) => !(id in scores))?.id ?? fresh.position;
  return { handIn: { ...fresh.handIn, work }, scores, position };
}
