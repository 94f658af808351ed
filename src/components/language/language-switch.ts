import { BOOK_LANGUAGE, isCourseLanguage } from '../../lib/languages/languages.ts';
import {
  currentLanguage,
  followRemembered,
  LANGUAGE_KEY,
  LANGUAGE_PARAMETER,
  onLanguageChange,
  rememberedLanguage,
  setLanguage,
  withLanguage,
} from './language.ts';

function isRemembered(): boolean {
  return (rememberedLanguage() ?? BOOK_LANGUAGE) === currentLanguage();
}

/** Where storage is blocked, the address is the only way to reach the next page. */
function carryChoice({ target }: Event): void {
  const link = target instanceof Element ? target.closest('a') : null;
  if (link?.origin !== location.origin || link.pathname === location.pathname) return;
  if (!link.hasAttribute('download') && !isRemembered()) link.href = withLanguage(link.href);
}

export function wakeLanguageSwitch(): void {
  const buttons = document.querySelectorAll<HTMLButtonElement>('.language-switch button');

  function markCurrent(): void {
    for (const button of buttons) {
      button.setAttribute('aria-pressed', `${button.value === currentLanguage()}`);
    }
  }

  for (const button of buttons) {
    const language = button.value;
    if (isCourseLanguage(language)) button.addEventListener('click', () => setLanguage(language));
  }
  addEventListener('click', carryChoice);
  addEventListener('storage', ({ key }) => key === LANGUAGE_KEY && followRemembered());
  // A page that the Back button brings out of memory has heard nothing meanwhile.
  addEventListener('pageshow', ({ persisted }) => persisted && followRemembered());
  onLanguageChange(markCurrent);
  markCurrent();

  // Keeps the address true to the page, so that copying it shares the language too.
  const linked = new URLSearchParams(location.search).get(LANGUAGE_PARAMETER) ?? BOOK_LANGUAGE;
  if (linked !== currentLanguage()) {
    history.replaceState(history.state, '', withLanguage(location.href));
  }
}
