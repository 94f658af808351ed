import {
  fileNameIn,
  isCourseLanguage,
  LANGUAGE_IDS,
  LANGUAGES,
  type Language,
} from '../../lib/languages/languages.ts';
import { PROBLEM_STARTER } from '../../lib/notebook/starters.ts';
import { setLanguage } from '../language/language.ts';
import { hashOf } from './address.ts';
import { messages } from './messages.ts';
import type { OpenNotebook } from './use-open-notebook.ts';

export function LanguageChoice({ open }: { readonly open: OpenNotebook }) {
  const { notebook, address } = open;

  function change(language: Language): void {
    // An untouched starter has a twin in the other language; nothing else is translated.
    if (address.kind === 'starter' && isCourseLanguage(language)) setLanguage(language);
    else open.edit((before) => ({ ...before, language }));
  }

  if (address.kind === 'starter' && address.value.split('.')[0] === PROBLEM_STARTER) {
    return (
      <nav class="segmented" aria-label={messages.language}>
        {LANGUAGE_IDS.map((language) => (
          <a
            key={language}
            href={hashOf({ kind: 'starter', value: fileNameIn(language, PROBLEM_STARTER) })}
            aria-current={language === notebook.language || undefined}
          >
            {LANGUAGES[language].name}
          </a>
        ))}
      </nav>
    );
  }
  return (
    <select
      aria-label={messages.language}
      value={notebook.language}
      onChange={(event) => change(event.currentTarget.value as Language)}
    >
      {LANGUAGE_IDS.map((language) => (
        <option key={language} value={language}>
          {LANGUAGES[language].name}
        </option>
      ))}
    </select>
  );
}
