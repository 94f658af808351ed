import type { Prose } from './exercise.ts';

export interface Span {
  readonly style: 'plain' | 'code' | 'bold';
  readonly text: string;
}

function spanOf(part: string, index: number): Span {
  if (index % 2 === 0) return { style: 'plain', text: part.replace(/\s+/g, ' ') };
  return part.startsWith('`')
    ? { style: 'code', text: part.slice(1, -1) }
    : { style: 'bold', text: part.slice(2, -2) };
}

/** Paragraphs of spans. */
export function parseProse(prose: Prose): Span[][] {
  return prose
    .trim()
    .split(/\n\s*\n\s*/)
    .map((paragraph) => paragraph.split(/(`[^`]+`|\*\*[^*`]+\*\*)/).map(spanOf));
}

export function plainText(prose: Prose): string {
  return parseProse(prose)
    .map((spans) => spans.map(({ text }) => text).join(''))
    .join('\n\n');
}
