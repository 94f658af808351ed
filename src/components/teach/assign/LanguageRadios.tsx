import type { JSX } from 'preact';
import {
  COURSE_LANGUAGES,
  type CourseLanguage,
  LANGUAGES,
} from '../../../lib/languages/languages.ts';

interface LanguageRadiosProps {
  readonly name: string;
  readonly label: string;
  readonly value: CourseLanguage;
  onChange(language: CourseLanguage): void;
}

export function LanguageRadios({ name, label, value, onChange }: LanguageRadiosProps): JSX.Element {
  return (
    <fieldset class="segmented" aria-label={label}>
      {COURSE_LANGUAGES.map((language) => (
        <label key={language}>
          <input
            type="radio"
            name={name}
            checked={language === value}
            onChange={() => onChange(language)}
          />
          {LANGUAGES[language].name}
        </label>
      ))}
    </fieldset>
  );
}
