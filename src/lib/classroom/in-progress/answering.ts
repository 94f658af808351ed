import {
  draftName,
  type Exercise,
  runsLearnersCode,
  type VariantKey,
  type Verdict,
} from '../../exercises/exercise.ts';
import type { CourseLanguage } from '../../languages/languages.ts';
import { courseLanguageOf } from '../../problems/checking.ts';
import { isOwnId } from '../../problems/lesson.ts';
import type { Questions } from '../assignment.ts';
import { allQuestionsOf, firstAllowing, questionsKey } from '../editions.ts';
import { gradedAttempts, type HandIn, recordOf, type Version, withRecord } from '../hand-in.ts';
import { ownItemOf, ownQuestionIn } from '../own-items.ts';
import { answersBuiltOn, questionsShown } from '../shown.ts';
import { ownSeed } from '../student.ts';
import { type AssignmentProgress, withScoredAttempt } from './progress.ts';
import { checkedVersion, holding, isSameVersion, versionsOf } from './versions.ts';

type Asked = Pick<Exercise, 'id' | 'kind'>;

/** The questions as they were when the student began an exercise. */
export function questionsFor(handIn: HandIn, id: string): Questions {
  return questionsShown(handIn.assignment, handIn, id) ?? handIn.assignment;
}

/**
 * The questions that an answer in a language is given to. Code in a language that the exercise was
 * not begun in belongs to an edition that allows it, so that code from any edition can be checked.
 */
function questionsIn(
  handIn: HandIn,
  { id, kind }: Asked,
  language: CourseLanguage,
): Questions | undefined {
  // A teacher's own exercise has one language, whatever the editions allow.
  if (isOwnId(id)) return questionsFor(handIn, id);
  const others = runsLearnersCode(kind) ? allQuestionsOf(handIn.assignment) : [];
  return firstAllowing([questionsFor(handIn, id), ...others], language);
}

/** A graded prediction is checked once, since its verdict gives the answer away. */
function isClosed(handIn: HandIn, { id, kind }: Asked): boolean {
  const hasOneCheck = handIn.assignment.mode === 'graded' && kind === 'predict';
  return hasOneCheck && gradedAttempts(recordOf(handIn, id)) > 0;
}

/** What the student has written for an exercise, the one to show first. */
export function versionsIn(handIn: HandIn, asked: Asked): Version[] {
  const record = recordOf(handIn, asked.id);
  if (!record) return [];
  const { language } = questionsFor(handIn, asked.id);
  const checked = checkedVersion(record, language);
  const versions = versionsOf(record, language);
  if (!checked || !isClosed(handIn, asked)) return versions;
  return [checked, ...versions.filter((one) => !isSameVersion(one, checked))];
}

/** The one language of a teacher's own exercise, as the student's answers to it are filed. */
function ownLanguage(handIn: HandIn, id: string): CourseLanguage | undefined {
  const begun = ownQuestionIn(questionsFor(handIn, id), id);
  const holder = begun && 'language' in begun ? begun : ownItemOf(handIn.assignment, id)?.lesson;
  return holder && courseLanguageOf(holder.language);
}

/** The question to show: as it was when the student began it, in their language if it may be. */
export function variantKeyToShow(handIn: HandIn, asked: Asked, wanted: CourseLanguage): VariantKey {
  const { assignment, student } = handIn;
  const begun = questionsFor(handIn, asked.id);
  const written = versionsIn(handIn, asked).map((one) => one.language);
  const choices = assignment.anyLanguage ? [wanted, ...written] : written;
  const language =
    ownLanguage(handIn, asked.id) ??
    choices.find((one) => questionsIn(handIn, asked, one)) ??
    begun.language;
  const { custom } = questionsIn(handIn, asked, language) ?? begun;
  return {
    seed: ownSeed(assignment, student.id, asked.id),
    language,
    settings: custom,
    ...answersBuiltOn(assignment, handIn, asked.id),
  };
}

function keeping(handIn: HandIn, id: string, versions: readonly Version[], now: Date): HandIn {
  const { language } = questionsFor(handIn, id);
  return withRecord(handIn, id, now, (record) => holding(record, versions, language));
}

/** Keeps what the student has written, the latest first. */
export function withVersions(
  progress: AssignmentProgress,
  asked: Asked,
  versions: readonly Version[],
  now: Date,
): AssignmentProgress {
  if (isClosed(progress.handIn, asked)) return progress;
  return { ...progress, handIn: keeping(progress.handIn, asked.id, versions, now) };
}

/** Puts the student's code in a language on screen, or the starter if they have none. */
export function withLanguageShown(
  progress: AssignmentProgress,
  asked: Asked,
  starter: Version,
  now: Date,
): AssignmentProgress {
  const versions = versionsIn(progress.handIn, asked);
  const shown = versions.find(({ language }) => language === starter.language) ?? starter;
  return withVersions(progress, asked, [shown, ...versions], now);
}

/** Has a record name the edition of its graded answer, which is what the teacher marks against. */
function withEditionOfAnswer(handIn: HandIn, asked: Asked, now: Date): HandIn {
  const language = recordOf(handIn, asked.id)?.language;
  const questions = language && questionsIn(handIn, asked, language);
  if (!questions || questions === questionsFor(handIn, asked.id)) return handIn;
  return withRecord(handIn, asked.id, now, ({ edition: _, ...record }) =>
    questions === handIn.assignment ? record : { ...record, edition: questionsKey(questions) },
  );
}

export function withVerdict(
  progress: AssignmentProgress,
  asked: Asked,
  judged: Version,
  { score, unfinished }: Pick<Verdict, 'score' | 'unfinished'>,
  now: Date,
): AssignmentProgress {
  if (isClosed(progress.handIn, asked)) return progress;
  // A check leaves the screen as it is: typing may have gone on, and a wrong step is not taken.
  const versions = versionsIn(progress.handIn, asked);
  const place = draftName(asked.kind, judged.language);
  const onScreen = versions.find(({ language }) => draftName(asked.kind, language) === place);
  const answer = onScreen?.answer ?? (asked.kind === 'machine' ? [] : judged.answer);
  const kept = [{ ...judged, answer }, ...versions.filter((one) => one !== onScreen)];
  const scored = withScoredAttempt(progress, asked.id, { ...judged, score, unfinished }, now);
  const handIn = withEditionOfAnswer(scored.handIn, asked, now);
  return { ...scored, handIn: keeping(handIn, asked.id, kept, now) };
}
