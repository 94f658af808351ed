import type { CourseLanguage } from '../../languages/languages.ts';
import { builder, type Context, type Heading, type Workings } from '../building/define.ts';
import type { Edit } from '../building/edits.ts';
import { dedent, type Source } from '../building/source.ts';
import type { ExerciseDefinition, Variant } from '../exercise.ts';
import type { CodeTask } from '../task.ts';
import { kindMessages } from './messages.ts';
import { underName } from './other-name.ts';
import { type TrialSpec, trial } from './trial.ts';

const messages = kindMessages.code;

interface CodeSpec extends TrialSpec {
  /** Other variants rename `entry` to one of these, so that a classmate's code does not just run. */
  readonly otherNames: readonly string[];
}

export interface MendSpec extends CodeSpec {
  /** Breaks the solution to make the learner's starting point. */
  readonly bug: Edit;
}

export interface WriteSpec extends CodeSpec {
  /** By default, the solution's first line with an empty body. */
  readonly starter?: Source;
}

/** What is the same for any exercise that is answered by typing code. */
export function codeAnswering(
  task: CodeTask,
  checkCode: Required<Variant>['checkCode'],
): Omit<Workings<CodeTask>, 'solve' | 'mistakes'> {
  const textOf = (answer: unknown): string => (typeof answer === 'string' ? answer : '');
  return {
    task,
    starter: task.starter,
    describe: (answer) => ({ text: textOf(answer), isCode: true }),
    checkCode,
    check: (answer, runCode) => checkCode(textOf(answer), runCode),
  };
}

function codeWorkings(
  spec: TrialSpec,
  language: CourseLanguage,
  starter: string,
): Workings<CodeTask> {
  const solution = dedent(spec.solution[language]);
  const { checkCode, passes } = trial(spec, language, starter);
  const given = dedent(spec.cases.at(-1)?.given?.[language] ?? '');
  return {
    ...codeAnswering({ kind: 'code', starter, given }, checkCode),
    passes,
    inputs: spec.cases.map(({ args }) => args),
    solve: async () => ({ answer: solution, worked: spec.worked }),
    mistakes: async () =>
      spec.mistakes.map(({ edit, ...feedback }) => ({
        ...feedback,
        answer: edit(solution, language),
      })),
  };
}

function codeBuilder<Spec extends MendSpec | WriteSpec>(
  starterOf: (spec: Spec, language: CourseLanguage) => string,
): (heading: Heading, write: (context: Context) => Spec) => ExerciseDefinition {
  const build = builder<Spec, CodeTask>('code', (spec, language) =>
    codeWorkings(spec, language, starterOf(spec, language)),
  );
  return (heading, write) =>
    build(heading, (context) => {
      const spec = write(context);
      const name = context.random.pick([spec.entry, ...spec.otherNames]);
      return context.isInBook ? spec : underName(spec, name);
    });
}

const withBug = codeBuilder<MendSpec>((spec, language) =>
  spec.bug(dedent(spec.solution[language]), language),
);

export const mend: typeof withBug = (heading, write) => ({
  ...withBug(heading, write),
  mends: true,
});

export const write = codeBuilder<WriteSpec>((spec, language) => {
  if (spec.starter) return dedent(spec.starter[language]);
  const [head] = dedent(spec.solution[language]).split('\n');
  return `${head}\n${messages.emptyBody[language]}`;
});
