import { InputError } from '../common/input-error.ts';
import type { Exercise, ExerciseDefinition, Variant, VariantKey } from '../exercises/exercise.ts';
import { codeAnswering } from '../exercises/kinds/code.ts';
import type { CodeTask } from '../exercises/task.ts';
import { courseLanguageOf, loadChecking } from './checking.ts';
import {
  awaitsHiddenTests,
  exerciseIdOf,
  type Item,
  itemsOf,
  type OwnLesson,
  type Problem,
  problemsOf,
  promptOf,
  slugOf,
  type Written,
} from './lesson.ts';
import { lessonMessages as messages } from './messages.ts';
import { questionExercise } from './questions.ts';
import { testsAsText } from './tests-as-text.ts';
import { trialOf } from './trial.ts';

type Asking = Pick<
  Variant,
  'language' | 'prompt' | 'isMarkdown' | 'hints' | 'settingsUsed' | 'solve' | 'mistakes'
>;

function asking(lesson: OwnLesson, item: Problem | Written): Asking {
  return {
    language: courseLanguageOf(lesson.language),
    prompt: promptOf(lesson, item),
    isMarkdown: true,
    hints: [],
    settingsUsed: [],
    solve: async () => ({ answer: item.solution ?? '', worked: '' }),
    mistakes: async () => [],
  };
}

function problemVariant(lesson: OwnLesson, problem: Problem, { answers }: VariantKey): Variant {
  const { starter, given, tests, hiddenCount: hidden } = problem;
  const task: CodeTask = {
    kind: 'code',
    starter,
    given,
    tests: { text: testsAsText(tests, lesson.language), hidden },
  };
  const answerTo = ({ name }: Problem) => answers?.[exerciseIdOf(lesson, name)];
  const lacking = problemsOf(lesson).find(
    (one) => problem.buildsOn.includes(one.name) && !answerTo(one),
  );
  return {
    ...asking(lesson, problem),
    ...codeAnswering(task, async (code, runCode) => {
      const { checkAnswer } = await loadChecking();
      const verdict = await checkAnswer(trialOf(lesson, problem, answerTo), code, runCode);
      if (!lacking || verdict.score === 1) return verdict;
      return { ...verdict, message: `${verdict.message}\n\n${messages.buildsOn(lacking.title)}` };
    }),
  };
}

function writtenVariant(lesson: OwnLesson, written: Written): Variant {
  const { isCode, starter } = written;
  const textOf = (answer: unknown): string => (typeof answer === 'string' ? answer : '');
  return {
    ...asking(lesson, written),
    task: { kind: 'written', isCode },
    starter,
    describe: (answer) => ({ text: textOf(answer), isCode }),
    async check(answer) {
      const isBlank = ['', starter.trim()].includes(textOf(answer).trim());
      return isBlank
        ? { score: 0, message: messages.unwritten, unfinished: true }
        : { score: 0, message: messages.forTeacher, awaitsTeacher: true };
    },
  };
}

function definitionOf(lesson: OwnLesson, item: Item): ExerciseDefinition {
  if (item.kind === 'question') return questionExercise(lesson.language, item);
  const heading = { title: item.title, challenge: false };
  return item.kind === 'problem'
    ? { ...heading, kind: 'code', variant: (key) => problemVariant(lesson, item, key) }
    : { ...heading, kind: 'written', variant: () => writtenVariant(lesson, item) };
}

/** One item as an exercise like the book's. It is marked by whatever tests this copy of the lesson has. */
export function ownExercise(lesson: OwnLesson, name: string): Exercise {
  const item = itemsOf(lesson).find((one) => one.name === name);
  if (!item) throw new InputError(messages.noSuchItem(lesson.title, name));
  const id = exerciseIdOf(lesson, name);
  const definition = definitionOf(lesson, item);
  return {
    ...definition,
    id,
    lesson: slugOf(lesson),
    language: lesson.language,
    buildsOn:
      item.kind === 'problem' ? item.buildsOn.map((earlier) => exerciseIdOf(lesson, earlier)) : [],
    hasOneVariant: item.kind !== 'question' || item.inputs.length === 1,
    awaitsHiddenTests: item.kind === 'problem' && awaitsHiddenTests(item),
    lacksAnswer: item.kind !== 'question' && !item.solution,
    variant: (key) => definition.variant({ ...key, seed: `${id} ${key.seed}` }),
  };
}
