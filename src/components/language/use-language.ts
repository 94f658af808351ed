import { useLayoutEffect, useState } from 'preact/hooks';
import {
  type CourseLanguage,
  currentLanguage,
  DEFAULT_LANGUAGE,
  onLanguageChange,
} from './language.ts';

/** The reader's language. The first render is the default, to match the built page. */
export function useLanguage(): CourseLanguage {
  const [language, setShown] = useState(DEFAULT_LANGUAGE);
  useLayoutEffect(() => {
    setShown(currentLanguage());
    return onLanguageChange(setShown);
  }, []);
  return language;
}
