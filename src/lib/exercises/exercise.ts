import type { CourseLanguage, Language } from '../languages/languages.ts';
import type { Maze } from '../puzzles/maze/rules.ts';
import type { Puzzle } from '../puzzles/puzzles.ts';
import type { Bindings } from '../puzzles/story/story.ts';
import type { RunCode } from '../sandbox/run-code.ts';
import type { Limits, Run } from '../trace/run.ts';
import type { Recording } from '../trace/timeline.ts';
import type { Json } from '../trace/values.ts';
import type { MisconceptionId } from './misconceptions.ts';
import type { Diagram, Task } from './task.ts';

/** The seed of the variants that lessons are built with. */
export const BOOK_SEED = 'book';

export type ExerciseKind = Task['kind'];

/** Text for a learner: paragraphs apart by a blank line, with `code` and **bold**. Never HTML. */
export type Prose = string;

/** A teacher's own input. An exercise takes what it can use, within its own range. */
export interface Settings {
  readonly discs?: number;
  /** Arrows a side. */
  readonly arrows?: number;
  readonly maze?: Maze;
}

export interface VariantKey {
  readonly seed: string;
  readonly language: CourseLanguage;
  readonly settings?: Settings;
  /** The learner's answers to the exercises that this one builds on, by id. */
  readonly answers?: Readonly<Record<string, Json | undefined>>;
}

/** Which puzzle a run is about, and the variables that hold it. */
export interface BoardBinding extends Bindings {
  readonly puzzle: Puzzle;
}

/** A run that shows why a verdict is so. */
export interface Evidence {
  readonly run: Run;
  readonly board?: BoardBinding;
  /** Where they are not an exercise's usual ones. */
  readonly limits?: Partial<Limits>;
  /** The step to open in the player, given a recording of `run`. */
  stepIn(recording: Recording): number;
}

export interface Verdict {
  /** From 0 to 1. Only 1 is a pass. */
  readonly score: number;
  readonly message: Prose;
  readonly misconception?: MisconceptionId;
  readonly evidence?: Evidence;
  /** Nothing is wrong so far, but there is more to do: not a miss. */
  readonly unfinished?: boolean;
  /** It is a written answer, which the teacher marks by hand. Its score says nothing. */
  readonly awaitsTeacher?: boolean;
  /** The line of the learner's own code that is at fault. */
  readonly line?: number;
}

export interface Solution {
  /** The model answer, in the form that `check` takes. */
  readonly answer: Json;
  readonly worked: Prose;
}

/** A wrong answer that the exercise expects, with the feedback that it gets. */
export interface Mistake {
  readonly answer: Json;
  readonly message: Prose;
  readonly misconception?: MisconceptionId;
}

/** Which inputs to draw for a function. */
export interface Draws {
  readonly seed: string;
  readonly count: number;
}

/** An answer for people to read. */
export interface AnswerText {
  readonly text: string;
  readonly isCode: boolean;
}

/** One question: what an exercise gives for a seed. */
export interface Variant<T extends Task = Task> {
  readonly language: CourseLanguage;
  readonly prompt: Prose;
  /** The prompt is a teacher's Markdown, not `Prose`. */
  readonly isMarkdown?: boolean;
  /** What two variants share if one would give the other away. By default, all that is shown. */
  readonly subject?: string;
  /** Code to read, in the variant's language. */
  readonly listing?: string;
  readonly diagram?: Diagram;
  readonly task: T;
  /** From a nudge to nearly the answer. */
  readonly hints: readonly Prose[];
  /** The answer of a learner who has done nothing yet. */
  readonly starter: Json;
  /** The chosen inputs that the learner's code is run on, where there is any. */
  readonly inputs?: readonly (readonly Json[])[];
  /** The teacher's settings that this exercise listens to. */
  readonly settingsUsed: readonly (keyof Settings)[];
  /** Takes anything at all. Rejects only when `runCode` cannot load its engine. */
  check(answer: unknown, runCode: RunCode): Promise<Verdict>;
  /** Where the answer is a function: marks its source, even if the page has it built from lines. */
  readonly checkCode?: (code: string, runCode: RunCode) => Promise<Verdict>;
  /** Whether a function is right on every input. Tests give `draws`, to try inputs of their own. */
  readonly passes?: (code: string, runCode: RunCode, draws?: Draws) => Promise<boolean>;
  solve(runCode: RunCode): Promise<Solution>;
  mistakes(runCode: RunCode): Promise<Mistake[]>;
  /** The diagram as an answer so far leaves it, where it follows the answer. */
  readonly diagramAfter?: (answer: unknown) => Diagram;
  /** Takes anything at all. */
  describe(answer: unknown): AnswerText;
}

/** What an exercise's file exports. */
export interface ExerciseDefinition {
  readonly kind: ExerciseKind;
  readonly title: string;
  /** Harder than the lesson needs. */
  readonly challenge: boolean;
  /** Its code is given with a bug in it, where other `code` exercises are written from nothing. */
  readonly mends?: boolean;
  /** Pure: one key gives one variant for ever. The language changes the words, not the numbers. */
  variant(key: VariantKey): Variant;
}

export interface Exercise extends ExerciseDefinition {
  /** `LESSON/NAME`. */
  readonly id: string;
  readonly lesson: string;
  /** A teacher's own is in one language, whatever a key asks for. Its variants give JavaScript as TypeScript. */
  readonly language?: Language;
  /** The ids of exercises whose answers run above this one's. See `VariantKey.answers`. */
  readonly buildsOn?: readonly string[];
  /** Every seed gives the same question. */
  readonly hasOneVariant?: boolean;
  /** The model answer was kept by the teacher, so `solve` has none to give. */
  readonly lacksAnswer?: boolean;
  /** The teacher has tests that `check` lacks, so a pass is not yet full marks. */
  readonly awaitsHiddenTests?: boolean;
}

/** Code is drafted once for each language; any other answer holds for both. */
export function draftName(kind: ExerciseKind, language: CourseLanguage): string {
  return runsLearnersCode(kind) ? language : 'any';
}

/** Whether checking an answer runs the learner's own code, and so needs their language's engine. */
export function runsLearnersCode(kind: ExerciseKind): boolean {
  return kind === 'order' || kind === 'code';
}
