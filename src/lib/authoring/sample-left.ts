// What a teacher may overlook in writing over the starter problem, `notebook/starters/problem.*`.

import type { Notebook } from '../notebook/notebook.ts';
import type { Draft } from '../problems/preparing/drafts.ts';
import { roleOf } from '../problems/roles.ts';

const FUNCTION = /\b(digitSum|digit_sum)\b/;
const TITLE = 'Add up the digits';
const EXAMPLE = /digits\s+of 472 add up to 13/;
const TEST = /\(472\)/;

export type SampleLeft =
  { readonly part: 'function'; readonly name: string } | { readonly part: 'prompt' | 'title' };

/** What a problem's prompt or its lesson's title still has of the sample, where its code has moved on. */
export function sampleLeftIn({ title, cells }: Notebook, draft: Draft): SampleLeft | undefined {
  if (roleOf(draft.cells[0]) !== 'problem') return undefined;
  const above = cells.slice(0, cells.indexOf(draft.cells[0]));
  const prompt = above
    .slice(above.findLastIndex((cell) => roleOf(cell)) + 1)
    .flatMap(({ kind, text }) => (kind === 'text' ? text : []))
    .join('\n');
  const code = [...above, ...draft.cells].filter(({ kind }) => kind === 'code');
  const name = FUNCTION.exec(prompt)?.[0];
  if (name && !code.some(({ text }) => text.includes(name))) return { part: 'function', name };
  const isAboutDigits = draft.cells.some(({ text }) => /digit/i.test(text));
  const isSample = isAboutDigits && draft.tests.some(({ text }) => TEST.test(text));
  if (EXAMPLE.test(prompt) && !isSample) return { part: 'prompt' };
  const isTitleLeft = title.trim() === TITLE && !code.some(({ text }) => /digit/i.test(text));
  return isTitleLeft ? { part: 'title' } : undefined;
}
