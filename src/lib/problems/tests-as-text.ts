import { LANGUAGES, type Language } from '../languages/languages.ts';
import type { Test } from './lesson.ts';
import { lessonMessages as messages } from './messages.ts';
import { nothingIn, withoutDigest } from './written.ts';

function textOf({ kind, code, input, gives, prints, leaves }: Test, language: Language): string {
  const { comment, endOfStatement } = LANGUAGES[language].syntax;
  const noted = (word: string, text?: string): string[] =>
    text === undefined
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
  const note = left ? messages.leaves(left) : isOnlyOutput ? '' : messages.gives(results[0]);
  return [...above, `${code}${endOfStatement}${note && `  ${comment} ${note}`}`].join('\n');
}

/** Tests as code for a student to read, each with what it must give. */
export function testsAsText(tests: readonly Test[], language: Language): string {
  const texts = tests.map((test) => textOf(test, language));
  const isLong = (text = ''): boolean => text.includes('\n');
  return texts
    .map((text, at) => (at > 0 && (isLong(text) || isLong(texts[at - 1])) ? `\n${text}` : text))
    .join('\n');
}
