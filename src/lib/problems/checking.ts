import {
  BOOK_LANGUAGE,
  type CourseLanguage,
  isCourseLanguage,
  type Language,
} from '../languages/languages.ts';

/** Checking needs the grammars, which are large, so it loads at the first check. */
export const loadChecking = () => import('./tests/judging.ts');

/** JavaScript is edited, and filed in a hand-in, as TypeScript is. It still runs as JavaScript. */
export function courseLanguageOf(language: Language): CourseLanguage {
  return isCourseLanguage(language) ? language : BOOK_LANGUAGE;
}
