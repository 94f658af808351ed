import { LANGUAGES, type Language } from '../languages/languages.ts';
import type { Test } from './lesson.ts';
import { lessonMessages as messages } from './messages.ts';
import { nothingIn, withoutDigest } from './written.ts';

function textOf({ kind, code, input, gives, prints, leaves }: Test, language: Language): string {
  const { comment, endOfStatement } = LANGUAGES[language].syntax;
  const noted = (word: string, text?: string): string[] =>
    !text
      ? []
      : text
          .replace(/\n$/, '')
          .split('\n')
          .map((line) => `${comment} ${word}: ${line}`.trimEnd());
  const above = [...noted('input', input), ...noted('output', prints)];
  const results = gives.filter((one) => one !== null).map(withoutDigest);
  if (kind !== 'call') {
    const below = results.length > 0 ? [`${comment} ${messages.inTurn(results)}`] : [];
    return [...above, code, ...below].filter(Boolean).join('\n');
  }
  const left = leaves?.filter((one) => one !== null).map(withoutDigest);
  const isOnlyOutput = prints !== undefined && results[0] === nothingIn(language);
  const notes = [
    left ? messages.leaves(left) : isOnlyOutput || !results[0] ? '' : messages.gives(results[0]),
    prints === '' ? messages.silent : '',
  ];
  const note = notes.filter(Boolean).join(', ');
  return [...above, `${code}${endOfStatement}${note && `  ${comment} ${note}`}`].join('\n');
}

/** Tests as code for a student to read, each with what it must give. */
export function testsAsText(tests: readonly Test[], language: Language): string {
  // Each test carries the helpers that it needs, but once is enough to read.
  const seen = new Set<string>();
  const isNew = (part: string): boolean =>
    !/^(def|class|function) /.test(part) || (!seen.has(part) && !!seen.add(part));
  const texts = tests.map((test) =>
    textOf(test, language)
      .split(/\n\n(?=\S)/)
      .filter(isNew)
      .join('\n\n'),
  );
  const isLong = (text = ''): boolean => text.includes('\n');
  return texts
    .map((text, at) => (at > 0 && (isLong(text) || isLong(texts[at - 1])) ? `\n${text}` : text))
    .join('\n');
}
