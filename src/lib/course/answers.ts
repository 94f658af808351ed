import { loadExercises } from '../exercises/catalogue.ts';
import { BOOK_SEED, type Exercise, type Prose } from '../exercises/exercise.ts';
import { type PrintedKey, printedKey, printedQuestion } from '../exercises/printable.ts';
import { COURSE_LANGUAGES, type CourseLanguage } from '../languages/languages.ts';
import type { RunCode } from '../sandbox/run-code.ts';

export interface LessonAnswer {
  readonly exercise: Exercise;
  readonly keys: readonly (PrintedKey & { language: CourseLanguage; prompt: Prose })[];
}

/** The key to each exercise as its lesson shows it, in each of the course's languages. */
export async function lessonAnswers(slug: string, runCode: RunCode): Promise<LessonAnswer[]> {
  const answers: LessonAnswer[] = [];
  for (const exercise of await loadExercises(slug)) {
    const keys = [];
    for (const language of COURSE_LANGUAGES) {
      const variant = exercise.variant({ seed: BOOK_SEED, language });
      const { prompt } = printedQuestion(variant);
      keys.push({ language, prompt, ...(await printedKey(variant, runCode)) });
    }
    answers.push({ exercise, keys });
  }
  return answers;
}
