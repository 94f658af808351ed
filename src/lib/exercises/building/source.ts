import { pythonWord } from '../../python/names.ts';
import type { ExerciseLanguage, Prose } from '../exercise.ts';

/** The same code in both languages. */
export type Source = Readonly<Record<ExerciseLanguage, string>>;

export function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

/** A template string as its author meant it: without the margin of the file around it. */
export function dedent(text: string): string {
  const lines = text.replace(/^\s*\n|\s+$/g, '').split('\n');
  const margin = Math.min(...lines.filter((line) => line.trim()).map(indentOf));
  return lines.map((line) => line.slice(margin)).join('\n');
}

/** Respells the `code` in prose for Python readers. */
export function proseIn(language: ExerciseLanguage, prose: Prose): Prose {
  return language === 'python' ? prose.replace(/`[^`]+`/g, pythonWord) : prose;
}
