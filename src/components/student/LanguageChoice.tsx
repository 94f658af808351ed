import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { Assignment } from '../../lib/classroom/assignment.ts';
import { messages as classroom } from '../../lib/classroom/messages.ts';
import { onlyOwnLanguages } from '../../lib/classroom/own-items.ts';
import { COURSE_LANGUAGES, type CourseLanguage, LANGUAGES } from '../../lib/languages/languages.ts';
import {
  currentLanguage,
  LANGUAGE_PARAMETER,
  rememberedLanguage,
  setLanguage,
} from '../language/language.ts';
import { useLanguage } from '../language/use-language.ts';
import { messages } from './messages.ts';

/** The teacher's language if they have fixed one, and otherwise the reader's. */
export function useAssignmentLanguage({ language, anyLanguage }: Assignment): CourseLanguage {
  const readers = useLanguage(currentLanguage());
  return anyLanguage ? readers : language;
}

/** Says which language the student answers in. Where the page has no header, it is the switch. */
export function LanguageChoice({ assignment }: { assignment: Assignment }): JSX.Element {
  const language = useAssignmentLanguage(assignment);
  const { name } = LANGUAGES[language];
  const own = onlyOwnLanguages(assignment);
  const isFixed = own !== undefined || !assignment.anyLanguage;

  // A student who has never chosen starts in the teacher's language.
  useEffect(() => {
    const hasChosen =
      rememberedLanguage() !== null || new URLSearchParams(location.search).has(LANGUAGE_PARAMETER);
    if (!isFixed && !hasChosen) setLanguage(assignment.language);
  }, []);

  useLayoutEffect(() => {
    document.body.toggleAttribute('data-language-fixed', isFixed);
    return () => document.body.removeAttribute('data-language-fixed');
  }, [isFixed]);

  if (own) return <span class="badge">{classroom.ownLanguages(own)}</span>;
  const isMixed = assignment.own?.some((lesson) => !isFixed || lesson.language !== language);
  if (isFixed) {
    return <span class="badge">{messages.language[isMixed ? 'inBook' : 'only'](name)}</span>;
  }
  return (
    <>
      <span class="badge assignment-language">
        {messages.language[isMixed ? 'inBook' : 'chosen'](name)}
      </span>
      <span class="segmented assignment-language-switch">
        {COURSE_LANGUAGES.map((one) => (
          <button
            key={one}
            type="button"
            aria-pressed={one === language}
            onClick={() => setLanguage(one)}
          >
            {LANGUAGES[one].name}
          </button>
        ))}
      </span>
    </>
  );
}
