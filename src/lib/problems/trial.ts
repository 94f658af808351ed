import type { Json } from '../trace/values.ts';
import { type OwnLesson, type Problem, problemsOf, type Question } from './lesson.ts';
import type { Setting } from './tests/program.ts';
import type { Trial } from './tests/standard.ts';

type Lesson = Pick<OwnLesson, 'language' | 'parts'>;

/** Whose answer to an earlier problem runs above this one's. Without one, it is the starter. */
export type EarlierAnswer = (earlier: Problem) => Json | undefined;

export function settingOf(
  lesson: Lesson,
  { given, entries, steps, buildsOn }: Pick<Problem, 'given' | 'entries' | 'steps' | 'buildsOn'>,
  answerTo: EarlierAnswer,
): Setting {
  const earlier = problemsOf(lesson)
    .filter(({ name }) => buildsOn.includes(name))
    .map((problem) => {
      const answer = answerTo(problem);
      const code = typeof answer === 'string' ? answer : problem.starter;
      return { title: problem.title, entries: problem.entries, code };
    });
  return { language: lesson.language, given, entries, steps, earlier };
}

/** With every test that this copy of the problem has. */
export function trialOf(lesson: Lesson, problem: Problem, answerTo: EarlierAnswer): Trial {
  const { tests, hidden, weights, depths } = problem;
  return {
    ...settingOf(lesson, problem, answerTo),
    tests: [...tests, ...(hidden ?? [])],
    hiddenCount: hidden ? 0 : problem.hiddenCount,
    baseline: problem.starter,
    fewestDepths: depths?.[hidden ? 1 : 0],
    weights,
  };
}

/** For ordering and mending, where the learner starts from `baseline`. */
export function questionTrial(
  { language }: Pick<OwnLesson, 'language'>,
  { given, entry, steps, tests }: Pick<Question, 'given' | 'entry' | 'steps' | 'tests'>,
  baseline: string,
): Trial {
  return { language, given, steps, tests, baseline, entries: [entry], earlier: [], hiddenCount: 0 };
}
