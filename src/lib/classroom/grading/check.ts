import { InputError, messageOf } from '../../common/input-error.ts';
import { EXERCISE_LIMITS } from '../../exercises/building/program.ts';
import {
  type Exercise,
  type Prose,
  runsLearnersCode,
  type Verdict,
} from '../../exercises/exercise.ts';
import { isOwnId } from '../../problems/lesson.ts';
import { rememberingRuns } from '../../sandbox/remember-runs.ts';
import type { RunCode, RunOptions } from '../../sandbox/run-code.ts';
import type { Run } from '../../trace/run.ts';
import type { Assignment } from '../assignment.ts';
import { type AnswerRecord, recordOf, stampFor } from '../hand-in.ts';
import { loadAssigned, studentsCopy } from '../own-material.ts';
import { answeredVariantKey } from '../shown.ts';
import type { Gradebook, Mark, Submission } from './gradebook.ts';
import { withMarks } from './import.ts';
import { messages } from './messages.ts';
import { requireTeachersCopy } from './teachers-copy.ts';
import { rememberVerdict, verdictOf } from './verdicts.ts';

export interface Checked {
  readonly key: string;
  readonly marks: readonly Mark[];
  readonly done: number;
  readonly total: number;
}

/** The engine did not load, which is no fault of the hand-in: checking must stop, not give 0. */
class EngineError extends InputError {}

/**
 * A run within an exercise's steps takes a fraction of this. An endless one whose every step is
 * slow never reaches that limit, and would keep the whole class waiting for the sandbox's own.
 */
const MILLISECONDS_FOR_A_RUN = 3000;

/** A run that is allowed more steps is allowed more time too. */
function withTimeLimit(limits: RunOptions['limits']): RunOptions['limits'] {
  const share = (limits?.steps ?? EXERCISE_LIMITS.steps) / EXERCISE_LIMITS.steps;
  return { ...limits, milliseconds: share * MILLISECONDS_FOR_A_RUN };
}

/** Version 1 hand-ins hold each step as an attempt, so a miss shows only in their number. */
function wasFlawless({ answer, attempts }: AnswerRecord, first: Verdict): boolean {
  return first.unfinished === true && Array.isArray(answer) && attempts <= answer.length;
}

/** It refuses an assignment that cannot be graded from. */
export async function loadAssignedExercises(assignment: Assignment): Promise<Exercise[]> {
  requireTeachersCopy(assignment);
  return Promise.all(assignment.exercises.map(({ id }) => loadAssigned(assignment, id)));
}

async function markAnswer(
  assignment: Assignment,
  submission: Submission,
  exercise: Exercise,
  work: AnswerRecord,
  runCode: RunCode,
): Promise<Mark & { readonly message: Prose }> {
  const zero = { exercise: exercise.id, score: 0, firstScore: 0 };
  if (work.stamp !== stampFor(assignment, submission.student.id, exercise.id)) {
    return { ...zero, message: messages.notOwnAnswer, trouble: 'not-own' };
  }
  const reachedLimit = new Set<Run | undefined>();
  const watched: RunCode = async (run, options) => {
    const limits = runsLearnersCode(exercise.kind)
      ? withTimeLimit(options?.limits)
      : options?.limits;
    const recording = await runCode(run, { ...options, limits }).catch((error: unknown) => {
      throw new EngineError(messages.engineFailed(messageOf(error)));
    });
    if (recording.outcome?.status === 'limit') reachedLimit.add(run);
    return recording;
  };
  try {
    const key = answeredVariantKey(assignment, submission, exercise.id);
    const firstKey = answeredVariantKey(assignment, submission, exercise.id, 'first');
    const variant = exercise.variant(key);
    const last = await variant.check(work.answer, watched);
    const { score, message, evidence, awaitsTeacher } = last;
    if (awaitsTeacher) return { ...zero, message, awaitsTeacher };
    const stopped = reachedLimit.has(evidence?.run) && runsLearnersCode(exercise.kind);
    const firstVariant = firstKey.language === key.language ? variant : exercise.variant(firstKey);
    const stored = work.first === undefined ? last : await firstVariant.check(work.first, watched);
    const first = wasFlawless(work, stored) ? last : stored;
    return {
      exercise: exercise.id,
      score,
      message,
      firstScore: first.score,
      ...(stopped && { trouble: 'stopped' }),
      ...(first.misconception && { misconception: first.misconception }),
    };
  } catch (error) {
    if (error instanceof EngineError) throw error;
    return { ...zero, message: messages.checkFailed(messageOf(error)), trouble: 'unchecked' };
  }
}

/** Null where the submission has no answer to the exercise. */
async function markOf(
  assignment: Assignment,
  submission: Submission,
  exercise: Exercise,
  runCode: RunCode,
): Promise<Mark | null> {
  const work = recordOf(submission, exercise.id);
  if (work?.answer === undefined) return null;
  const { id } = exercise;
  const asked = isOwnId(id) ? await loadAssigned(assignment, id, submission) : exercise;
  const { message, ...mark } = await markAnswer(assignment, submission, asked, work, runCode);
  rememberVerdict(assignment, submission, mark, message);
  return mark;
}

/** The words for a mark. If they are not at hand the answer is checked again, but not marked. */
export async function explain(
  assignment: Assignment,
  submission: Submission,
  mark: Mark,
  runCode: RunCode,
): Promise<Prose> {
  if (verdictOf(assignment, submission, mark) === undefined) {
    await markOf(assignment, submission, await loadAssigned(assignment, mark.exercise), runCode);
  }
  return verdictOf(assignment, submission, mark) ?? '';
}

function unlessEngineFails(error: unknown): null {
  if (error instanceof EngineError) return null;
  throw error;
}

/** Null where the engine does not load. The mark is stored, so it can do without its words. */
export function explainIfAble(...asked: Parameters<typeof explain>): Promise<Prose | null> {
  return explain(...asked).catch(unlessEngineFails);
}

/** What the visible tests alone say of an answer to a teacher's problem. Null as for `explainIfAble`. */
export async function checkWithoutHidden(
  assignment: Assignment,
  submission: Submission,
  id: string,
  runCode: RunCode,
): Promise<Pick<Verdict, 'score' | 'message'> | null> {
  const copy = studentsCopy(assignment);
  const work = recordOf(submission, id);
  if (!work) return null;
  const last = { ...work, first: undefined };
  const exercise = await loadAssigned(copy, id);
  return markAnswer(copy, submission, exercise, last, runCode).catch(unlessEngineFails);
}

/** Checks every answer of each submission that has no marks, against the teacher's assignment. */
export async function* checkSubmissions(
  { assignment, submissions }: Gradebook,
  runCode: RunCode,
): AsyncGenerator<Checked> {
  const exercises = await loadAssignedExercises(assignment);
  const run = rememberingRuns(runCode);
  const waiting = new Map<string, Submission>(
    submissions.filter(({ marks }) => marks === null).map((one) => [one.key, one]),
  );
  let done = 0;
  for (const [key, submission] of waiting) {
    const marks: Mark[] = [];
    for (const exercise of exercises) {
      const mark = await markOf(assignment, submission, exercise, run);
      if (mark) marks.push(mark);
    }
    yield { key, marks, done: ++done, total: waiting.size };
  }
}

/** The whole of `checkSubmissions`, for callers that show no progress. */
export async function checkAll(gradebook: Gradebook, runCode: RunCode): Promise<Gradebook> {
  const found = new Map<string, readonly Mark[]>();
  for await (const { key, marks } of checkSubmissions(gradebook, runCode)) found.set(key, marks);
  return withMarks(gradebook, found);
}
