// A teacher's lesson, once its solutions have been run. It is plain data, and an assignment holds it.

import type { Language } from '../languages/languages.ts';
import type { CodeCell, Notebook, QuestionKind } from '../notebook/notebook.ts';

export const LESSON_LIMITS = {
  /** For one problem, counting each call that a loop makes. */
  tests: 200,
  /** What one test may print. */
  output: 10_000,
  /** The calls that a question draws on. */
  inputs: 40,
  /** The bugs, or the wrong lines, that a question draws on. */
  bugs: 12,
} as const;

/** What a person can work out with a pencil. */
export const PENCIL_LIMITS = {
  calls: 15,
  lines: 15,
  steps: 300,
  /** The fewest calls for a question about a frame. */
  framesFrom: 3,
  /** The calls that a student makes and returns from, as the call stack. */
  stack: { fewest: 2, most: 9 },
} as const;

/** One run of an answer, and what the solution did in the same run. */
export interface Test {
  /** One call with its arguments written out; some statements; or the answer by itself. */
  readonly kind: 'call' | 'script' | 'program';
  readonly code: string;
  readonly input?: string;
  /** What each bare call gave, as `written` has it. Null is not compared. */
  readonly gives: readonly (string | null)[];
  /** Only where the solution printed. */
  readonly prints?: string;
  /** For a call that gives nothing, each argument that it changed. */
  readonly leaves?: readonly (string | null)[];
  /** A script compared two values. */
  readonly compares?: boolean;
  /** In a script, the solution gave only plain data, so an answer must too. */
  readonly isPlain?: boolean;
  /** In a script, the solution's `==` held between values of different classes, so an answer's may. */
  readonly mixesClasses?: boolean;
  /** The message of the assertion that a call came from. */
  readonly says?: string;
  /** Its place in the problem's `weights`. */
  readonly cell?: number;
}

interface Marked {
  readonly name: string;
  readonly title: string;
  readonly points: number;
  /** How many of the parts just above it are its prompt. */
  readonly promptParts: number;
}

export interface Problem extends Marked {
  readonly kind: 'problem';
  readonly starter: string;
  /** Declarations from the lesson's examples, which run above an answer. */
  readonly given: string;
  /** The functions and classes that are tested. With none, an answer runs whole. */
  readonly entries: readonly string[];
  /** The names of earlier problems, whose answers run above this one's. */
  readonly buildsOn: readonly string[];
  readonly tests: readonly Test[];
  readonly hiddenCount: number;
  /** The points of each cell of tests, where they have their own. Each is earned whole or not at all. */
  readonly weights?: readonly number[];
  /** Where recursion is required, the `fewestDepths` of the visible tests and of them all. */
  readonly depths?: readonly [visible: number, all: number];
  /** The steps that one test may take. */
  readonly steps: number;
  /** These two are the teacher's. See `forStudents`. */
  readonly solution?: string;
  readonly hidden?: readonly Test[];
}

/** It is marked by hand. */
export interface Written extends Marked {
  readonly kind: 'written';
  readonly isCode: boolean;
  readonly starter: string;
  readonly solution?: string;
}

/** Made from a function. Whoever has it can read that function. */
export interface Question extends Marked {
  readonly kind: 'question';
  readonly asks: QuestionKind;
  readonly entry: string;
  readonly code: string;
  /** What the function needs. */
  readonly given: string;
  /** The names of the problems whose solutions are in `code` or `given`. */
  readonly reveals: readonly string[];
  /** For tracing: each call that may be asked about, and how many calls of the function it makes. */
  readonly inputs: readonly { readonly call: string; readonly calls: number }[];
  /** For tracing: the parameters that change from one call to the next. */
  readonly parameters: readonly string[];
  readonly hasResult: boolean;
  /** For ordering and mending: the tests, and changes to `code` that fail them. */
  readonly tests: readonly Test[];
  readonly bugs: readonly (readonly [from: number, to: number, text: string])[];
  readonly steps: number;
}

export type Item = Problem | Written | Question;

export type Part =
  | { readonly kind: 'text'; readonly text: string }
  | ({ readonly kind: 'example' } & Pick<CodeCell, 'text' | 'board' | 'call'>)
  | Item;

export interface OwnLesson {
  /** Letters and digits. It stays the same when the lesson is edited. */
  readonly id: string;
  readonly title: string;
  readonly language: Language;
  readonly parts: readonly Part[];
  /** What it was made from. Only the teacher's copy has it. */
  readonly source?: Notebook;
}

const OWN = 'own-';

export const isOwnId = (id: string): boolean => id.startsWith(OWN);

/** What an assignment calls the lesson. No lesson of the book's starts so. */
export const slugOf = ({ id }: Pick<OwnLesson, 'id'>): string => OWN + id;

export function exerciseIdOf(lesson: Pick<OwnLesson, 'id'>, name: string): string {
  return `${slugOf(lesson)}/${name}`;
}

export const isItem = (part: Part): part is Item => part.kind !== 'text' && part.kind !== 'example';

export const itemsOf = ({ parts }: Pick<OwnLesson, 'parts'>): Item[] => parts.filter(isItem);

export function problemsOf({ parts }: Pick<OwnLesson, 'parts'>): Problem[] {
  return parts.filter((part) => part.kind === 'problem');
}

/** The heading that opens a prompt, perhaps under a rule. It is the item's title. */
export const OPENING_HEADING = /^\s*(?:-{3,}\s*)?#{1,6} +(.+)\n*/;

export function markdownOf(parts: readonly Part[], language: Language): string {
  const fenced = (code: string): string => `~~~~${language}\n${code}\n~~~~`;
  return parts
    .flatMap((part) => (isItem(part) ? [] : part.kind === 'text' ? part.text : fenced(part.text)))
    .join('\n\n');
}

/** Markdown. */
export function promptOf(
  { parts, language }: Pick<OwnLesson, 'parts' | 'language'>,
  item: Item,
): string {
  const at = parts.indexOf(item);
  return markdownOf(parts.slice(Math.max(0, at - item.promptParts), at), language).replace(
    OPENING_HEADING,
    '',
  );
}

/** Whether it has hidden tests that this copy cannot run. */
export const awaitsHiddenTests = ({ hiddenCount, hidden }: Problem): boolean =>
  hiddenCount > 0 && !hidden;

/** For `VariantKey.answers`, where the teacher tries a problem that builds on others. */
export function modelAnswers(lesson: OwnLesson): Record<string, string | undefined> {
  return Object.fromEntries(
    problemsOf(lesson).map(({ name, solution }) => [exerciseIdOf(lesson, name), solution]),
  );
}
