import { LANGUAGES, type Language } from '../languages/languages.ts';
import { guessLanguage } from '../source/guess-language.ts';
import { messages } from './messages.ts';

/** For code that does not parse: the likeliest cause, if it was pasted from another language. */
export function wrongLanguageHint(source: string, language: Language): string | null {
  const guess = guessLanguage(source, { isSure: true });
  if (guess === null) return null;
  if ('lacking' in guess) return messages.looksLikeLacking(guess.lacking);
  const isReadable =
    guess.language === language || (guess.language === 'javascript' && language === 'typescript');
  return isReadable ? null : messages.looksLike(LANGUAGES[guess.language].name);
}
