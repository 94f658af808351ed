import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../lib/common/input-error.ts';
import { siteUrl } from '../../lib/common/site-url.ts';
import { BOOK_LANGUAGE } from '../../lib/languages/languages.ts';
import type { Edit } from '../../lib/notebook/edits.ts';
import type { Notebook } from '../../lib/notebook/notebook.ts';
import { cellOf, isProgram, programOf } from '../../lib/run/program.ts';
import { currentLanguage, onLanguageChange } from '../language/language.ts';
import type { CellLink } from '../notebook/cell-link.ts';
import { keepProgram, keptPrograms } from './kept-programs.ts';
import { type Arrival, fromFragment } from './open-address.ts';

interface Shown {
  readonly program: Notebook;
  /** Where it is stored; null for one that is only in the address. */
  readonly id: string | null;
  /** A new object each time that it is to run unasked, with any view that a link gave. */
  readonly arrival: Pick<CellLink, 'view'> | null;
}

export interface Notice {
  readonly text: string;
  readonly isRefusal: boolean;
}

export interface OpenProgram extends Shown {
  readonly notice: Notice | null;
  notify(notice: Notice | null): void;
  edit(change: Edit, how?: { readonly runs?: boolean; readonly keepsOld?: boolean }): void;
  /** Shows and runs another program. The one before it stays among the earlier ones. */
  open(arrival: Arrival): void;
  /** Shows why something could not be opened. What is on screen stays. */
  refuse(error: unknown): void;
}

const BLANK: Shown = { program: programOf('', BOOK_LANGUAGE), id: null, arrival: null };

/** An embed belongs to the page around it, so it neither shows nor changes the reader's programs. */
const isEmbedded = (): boolean => document.documentElement.hasAttribute('data-embedded');

/** The program in the address, or else the one that this tab last had, or else the latest. */
export function useProgram(): OpenProgram {
  const [shown, setShown] = useState(BLANK);
  const [notice, notify] = useState<Notice | null>(null);
  const latest = useRef(shown);
  const refuse = (error: unknown): void => notify({ text: messageOf(error), isRefusal: true });

  function show(next: Partial<Shown>, runs = false): void {
    latest.current = { ...latest.current, ...next, ...(runs && { arrival: { view: null } }) };
    setShown(latest.current);
  }

  function edit(...[change, { runs, keepsOld } = {}]: Parameters<OpenProgram['edit']>): void {
    const { id, program: seen } = latest.current;
    const program = change(seen);
    if (isEmbedded()) {
      show({ program }, runs);
      return;
    }
    const keptAs = keepProgram(program, id === null || keepsOld ? null : { id, seen });
    if (keptAs !== id) {
      // A link stays in the tab's history, so Back returns to it.
      const remember = location.hash.includes('=') ? 'pushState' : 'replaceState';
      history[remember]({ program: keptAs }, '', location.pathname + location.search);
    }
    show({ program, id: keptAs }, runs);
  }

  function open({ program, notice, view = null }: Arrival): void {
    notify(notice ? { text: notice, isRefusal: false } : null);
    edit(() => program, { keepsOld: true });
    show({ arrival: { view } });
  }

  function showKept(): void {
    const all = isEmbedded() ? [] : keptPrograms();
    const kept = all.find(({ id }) => id === history.state?.program) ?? all[0];
    if (kept && kept.id === latest.current.id) return;
    const program = kept?.notebook ?? programOf('', currentLanguage());
    if (kept) history.replaceState({ program: kept.id }, '');
    show({ program, id: kept?.id ?? null }, true);
  }

  function follow(): void {
    const isFirst = latest.current.arrival === null;
    try {
      const arrival = fromFragment(location.hash);
      // Any other fragment, such as the skip link's, is not about programs.
      if (!arrival && location.hash && !isFirst) return;
      notify(arrival?.notice ? { text: arrival.notice, isRefusal: false } : null);
      // A course that has swapped Python Tutor's address for ours has no `?embed` in its frames.
      if (arrival && top !== window)
        document.documentElement.toggleAttribute('data-embedded', true);
      if (!arrival) showKept();
      else if (!isProgram(arrival.program))
        location.replace(siteUrl('notebook/') + location.search + location.hash);
      else show({ program: arrival.program, id: null, arrival: { view: arrival.view ?? null } });
    } catch (error) {
      refuse(error);
      if (isFirst) show({ program: programOf('', currentLanguage()) }, true);
    }
  }

  useLayoutEffect(() => {
    follow();
    addEventListener('hashchange', follow);
    const stopFollowingLanguage = onLanguageChange((language) => {
      if (cellOf(latest.current.program).text === '') show({ program: programOf('', language) });
    });
    return () => {
      removeEventListener('hashchange', follow);
      stopFollowingLanguage();
    };
  }, []);

  return { ...shown, notice, notify, edit, open, refuse };
}
