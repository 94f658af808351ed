import { type Random, seededRandom } from '../../common/random.ts';
import type { CourseLanguage } from '../../languages/languages.ts';
import type { Maze } from '../../puzzles/maze/rules.ts';
import type { ExerciseDefinition, Prose, Settings, Variant, VariantKey } from '../exercise.ts';
import { BOOK_SEED, runsLearnersCode } from '../exercise.ts';
import type { MisconceptionId } from '../misconceptions.ts';
import type { Diagram, Task } from '../task.ts';
import { proseIn } from './source.ts';

/** What an author makes a variant from. */
export interface Context {
  readonly random: Random;
  /** This is the variant that stands in the lesson. */
  readonly isInBook: boolean;
  /** Words that differ by more than the spelling of names. */
  say(typescript: Prose, python: Prose): Prose;
  /** The teacher's number, held within the range; else one drawn from it. */
  discs(min: number, max: number): number;
  arrows(min: number, max: number): number;
  /** The teacher's maze if it suits; else the first that `make` gives which does. */
  maze(make: () => Maze, suits: (maze: Maze) => boolean): Maze;
}

/** What every kind of exercise states. */
export interface Question {
  readonly prompt: Prose;
  readonly diagram?: Diagram;
  readonly hints: readonly Prose[];
  readonly subject?: Variant['subject'];
  /** Its names are a teacher's own, so they are not respelt. */
  readonly isAsWritten?: boolean;
}

export interface Feedback {
  readonly message: Prose;
  readonly misconception?: MisconceptionId;
}

export type Heading = string | { readonly challenge: string };

/** The part of a variant that depends on its kind. */
export type Workings<T extends Task> = Omit<
  Variant<T>,
  keyof Question | 'language' | 'settingsUsed'
>;

const MOST_DRAWS = 5000;

/** Draws until something suits. */
export function drawUntil<T>(draw: () => T, suits: (drawn: T) => boolean): T {
  for (let count = 0; count < MOST_DRAWS; count++) {
    const drawn = draw();
    if (suits(drawn)) return drawn;
  }
  throw new Error(`None of ${MOST_DRAWS} draws suited the exercise.`);
}

function contextFor({ seed, language, settings }: VariantKey, used: Set<keyof Settings>): Context {
  const random = seededRandom(seed);
  const size = (name: 'discs' | 'arrows') => (min: number, max: number) => {
    used.add(name);
    const drawn = random.int(min, max);
    return Math.min(max, Math.max(min, settings?.[name] ?? drawn));
  };
  return {
    random,
    isInBook: seed.split(' ')[1] === BOOK_SEED,
    say: (typescript, python) => ({ typescript, python })[language],
    discs: size('discs'),
    arrows: size('arrows'),
    maze(make, suits) {
      used.add('maze');
      return settings?.maze && suits(settings.maze) ? settings.maze : drawUntil(make, suits);
    },
  };
}

/** Makes the builder that authors call for one kind of exercise. */
export function builder<Spec extends Question, T extends Task>(
  kind: T['kind'],
  workingsOf: (spec: Spec, language: CourseLanguage, random: Random) => Workings<T>,
): (heading: Heading, write: (context: Context) => Spec) => ExerciseDefinition {
  return (heading, write) => ({
    kind,
    title: typeof heading === 'string' ? heading : heading.challenge,
    challenge: typeof heading !== 'string',
    variant(key) {
      const { language } = key;
      const used = new Set<keyof Settings>();
      const context = contextFor(key, used);
      const spec = write(context);
      const workings = workingsOf(spec, language, context.random);
      const respell = (prose: Prose): Prose =>
        spec.isAsWritten ? prose : proseIn(language, prose);
      const respelt = <F extends Feedback>(feedback: F): F => ({
        ...feedback,
        message: respell(feedback.message),
      });
      return {
        ...workings,
        language,
        prompt: respell(spec.prompt),
        subject: spec.subject,
        diagram: spec.diagram,
        hints: spec.hints.map(respell),
        settingsUsed: [...used],
        // A verdict on code quotes the learner's own names, so it respells only its own words.
        check: runsLearnersCode(kind)
          ? workings.check
          : async (answer, runCode) => respelt(await workings.check(answer, runCode)),
        mistakes: async (runCode) => (await workings.mistakes(runCode)).map(respelt),
        async solve(runCode) {
          const { answer, worked } = await workings.solve(runCode);
          return { answer, worked: respell(worked) };
        },
      };
    },
  });
}
