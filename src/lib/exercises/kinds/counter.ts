import {
  builder,
  type Context,
  type Feedback,
  type Heading,
  type Question,
} from '../building/define.ts';
import { evidenceOf, type Program, readProgram } from '../building/program.ts';
import type { RunReader } from '../building/run-reader.ts';
import { dedent } from '../building/source.ts';
import type { ExerciseDefinition, Prose } from '../exercise.ts';
import type { CounterTask } from '../task.ts';
import type { Input } from './counter-inputs.ts';

export interface CounterSpec<T> extends Question {
  readonly input: Input<T>;
  /** The program to defeat, on the learner's input. */
  readonly program: (value: T) => Program;
  /** Leaves the program's code out of the question. */
  readonly hideListing?: boolean;
  /** The ways in which an input can fail to defeat it. The first that applies is the verdict. */
  readonly mistakes: readonly (Feedback & {
    readonly when: (value: T, run: RunReader) => boolean;
    /** An input that it applies to, for the tests. */
    readonly example: T;
  })[];
  /** Said when none applies. */
  readonly success: Prose;
  /** Where to open the run. By default, where it ends or goes wrong. */
  readonly step?: (run: RunReader) => number;
  /** One input that defeats it. */
  readonly example: T;
  readonly worked: Prose;
}

export function counterExample<T>(
  heading: Heading,
  write: (context: Context) => CounterSpec<T>,
): ExerciseDefinition {
  return builder<CounterSpec<T>, CounterTask>('counter', (spec, language) => {
    const { input } = spec;
    return {
      listing: spec.hideListing ? undefined : dedent(spec.program(spec.example).source[language]),
      task: { kind: 'counter', input: input.task },
      starter: input.starter,
      solve: async () => ({ answer: input.answerFor(spec.example), worked: spec.worked }),
      mistakes: async () =>
        spec.mistakes.map(({ example, message, misconception }) => ({
          answer: input.answerFor(example),
          message,
          misconception,
        })),
      describe: (answer) => ({ text: input.describe(answer), isCode: false }),
      async check(answer, runCode) {
        const given = input.read(answer);
        if ('refusal' in given) return { score: 0, message: given.refusal, unfinished: true };
        const program = spec.program(given.value);
        const run = await readProgram(program, runCode);
        const evidence = evidenceOf(program, language, spec.step ?? ((shown) => shown.lastStep));
        const mistake = spec.mistakes.find(({ when }) => when(given.value, run));
        if (!mistake) return { score: 1, message: spec.success, evidence };
        const { message, misconception } = mistake;
        return { score: 0, message, misconception, evidence };
      },
    };
  })(heading, write);
}
