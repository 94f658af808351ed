import {
  type PrintedKey,
  type PrintedQuestion,
  printedKey,
  printedQuestion,
} from '../../exercises/printable.ts';
import type { Language } from '../../languages/languages.ts';
import type { RunCode } from '../../sandbox/run-code.ts';
import type { Assignment } from '../assignment.ts';
import { loadAssigned } from '../own-material.ts';

export const VARIANT_LETTERS = [...'ABCDEFGH'];

export interface WorksheetItem {
  readonly title: string;
  readonly points: number;
  readonly language: Language;
  /** The prompt is a teacher's Markdown. */
  readonly isMarkdown?: boolean;
  readonly question: PrintedQuestion;
  readonly key: PrintedKey;
}

/** The same assignment and letter always give the same sheet, so a key can be printed later. */
export async function makeWorksheet(
  assignment: Assignment,
  letter: string,
  runCode: RunCode,
): Promise<WorksheetItem[]> {
  const { language, custom: settings } = assignment;
  const items: WorksheetItem[] = [];
  for (const { id, points } of assignment.exercises) {
    const exercise = await loadAssigned(assignment, id);
    // Students' ids are tidied to lower case, so none has a worksheet's seed.
    const variant = exercise.variant({
      seed: `${assignment.id} PAPER ${letter}`,
      language,
      settings,
    });
    const key = await printedKey(variant, runCode);
    items.push({
      title: exercise.title,
      points,
      language: exercise.language ?? language,
      isMarkdown: variant.isMarkdown,
      question: printedQuestion(variant),
      key,
    });
  }
  return items;
}

/** Each long piece of code that questions are given, once, with the numbers of those questions. */
export function sharedCode(items: readonly WorksheetItem[]): [code: string, numbers: number[]][] {
  const numbers = new Map<string, number[]>();
  for (const [index, { question }] of items.entries()) {
    const code = question.longGiven;
    if (code) numbers.set(code, [...(numbers.get(code) ?? []), index + 1]);
  }
  return [...numbers];
}
