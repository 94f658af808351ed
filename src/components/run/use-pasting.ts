import { useEffect, useRef } from 'preact/hooks';
import type { Language } from '../../lib/languages/languages.ts';
import { changeCell } from '../../lib/notebook/edits.ts';
import { replaces } from '../../lib/progress/typing.ts';
import {
  cameAtOnce,
  cellOf,
  isMostlyGone,
  isOnlyLaidOut,
  programOf,
} from '../../lib/run/program.ts';
import { guessLanguage } from '../../lib/source/guess-language.ts';
import { messages } from './messages.ts';
import { fromPastedLink } from './open-address.ts';
import type { OpenProgram } from './use-program.ts';

export interface Pasting {
  /** The editor's text has changed, by keys or all at once. */
  onText(text: string): void;
  /** The reader has named the language, so typing no longer changes it. */
  choose(language: Language): void;
}

/** A longer text is guessed at only when it is pasted, so that keys stay quick. */
const LONGEST_GUESSED_BY_KEY = 5000;

/** Runs what is pasted anywhere on the page, a link included, and guesses its language. */
export function usePasting(open: OpenProgram): Pasting {
  const latest = useRef(open);
  latest.current = open;
  const isPasting = useRef(false);
  const chosen = useRef<Language | null>(null);

  function openLink(text: string): 'opened' | 'refused' | null {
    try {
      const arrival = fromPastedLink(text);
      if (arrival) latest.current.open(arrival);
      return arrival && 'opened';
    } catch (error) {
      latest.current.refuse(error);
      return 'refused';
    }
  }

  function take(text: string, isPasted: boolean, isOther: boolean): void {
    const { program, edit, notify } = latest.current;
    if (isOther) chosen.current = null;
    const guess = isPasted || text.length <= LONGEST_GUESSED_BY_KEY ? guessLanguage(text) : null;
    const lacking = guess && 'lacking' in guess ? guess.lacking : null;
    const guessed = guess && 'language' in guess ? guess.language : program.language;
    // Plain JavaScript is TypeScript too, so typing it is no reason to leave TypeScript.
    const staysTyped = !isPasted && guessed === 'javascript' && program.language === 'typescript';
    const language = chosen.current ?? (staysTyped ? program.language : guessed);

    if (isPasted || isOther)
      notify(lacking ? { text: messages.lacking(lacking), isRefusal: true } : null);
    const retyped = changeCell(cellOf(program).id, { text });
    edit((old) => (isOther ? programOf(text, language) : { ...retyped(old), language }), {
      runs: isPasted && !lacking,
      keepsOld: isOther,
    });
  }

  useEffect(() => {
    function onPaste(event: ClipboardEvent): void {
      const target = event.target as Element;
      const isInEditor = !!target.closest('.editor');
      const text = event.clipboardData?.getData('text/plain') ?? '';
      if (!text.trim() || (!isInEditor && target.closest('input, textarea, dialog'))) return;
      if (openLink(text)) {
        event.preventDefault();
        event.stopPropagation();
      } else if (isInEditor) {
        isPasting.current = true;
        setTimeout(() => {
          isPasting.current = false;
        });
      } else {
        take(text, true, true);
      }
    }
    addEventListener('paste', onPaste, true);
    return () => removeEventListener('paste', onPaste, true);
  }, []);

  // A choice was made for one program, and says nothing of the next that is opened.
  if (chosen.current !== open.program.language) chosen.current = null;

  return {
    onText(text) {
      const before = cellOf(latest.current.program).text;
      if (!isPasting.current && isOnlyLaidOut(before, text)) return take(text, false, false);
      const isPasted = isPasting.current || cameAtOnce(before, text);
      const link = isPasted ? openLink(text) : null;
      if (link === 'opened') return;
      // The editor already holds a link that was refused, and the refusal must stay in view.
      if (link)
        return latest.current.edit((old) => programOf(text, old.language), { keepsOld: true });
      const isOther = isPasted
        ? isMostlyGone(before, text)
        : replaces({ seen: before, typed: text, at: 0 }, before);
      take(text, isPasted, isOther);
    },
    choose(language) {
      chosen.current = language;
      latest.current.notify(null);
      latest.current.edit((old) => ({ ...old, language }), { runs: true });
    },
  };
}
