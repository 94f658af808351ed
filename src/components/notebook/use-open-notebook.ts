import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { InputError } from '../../lib/common/input-error.ts';
import type { Edit } from '../../lib/notebook/edits.ts';
import { type Notebook, newId } from '../../lib/notebook/notebook.ts';
import { welcome } from '../../lib/notebook/welcome.ts';
import { currentLanguage, onLanguageChange } from '../language/language.ts';
import { type Address, addressIn, hashOf, latestAddress, notebookAt, WELCOME } from './address.ts';
import type { FileRemarks } from './files.ts';
import { saveEdit, storedNotebook } from './stored-notebooks.ts';

interface Opened {
  readonly address: Address;
  readonly notebook: Notebook;
  /** Counts the notebooks opened, so that nothing of one is carried over to the next. */
  readonly visit: number;
}

export interface OpenNotebook extends Opened {
  /** Why the address or file asked for did not open. What was on screen stays. */
  readonly refusal: string | null;
  /** What was said of this notebook when it was opened from a file. */
  readonly remarks: FileRemarks | null;
  readonly status: 'loading' | 'failed' | 'ready';
  edit(edit: Edit): void;
  /** Stores it, if no edit has yet, and gives its id. */
  keep(): string;
  refuse(words: string | null): void;
  remark(remarks: FileRemarks | null): void;
  /** Opens the notebook that the address names, if it was deleted and has been brought back. */
  openIfBack(): void;
}

/** The notebook that the address names, saved at each edit and kept in step with other tabs. */
export function useOpenNotebook(): OpenNotebook {
  const [opened, setOpened] = useState<Opened>({ address: WELCOME, notebook: welcome, visit: 0 });
  const [refusal, refuse] = useState<string | null>(null);
  const [remarked, remark] = useState<FileRemarks | null>(null);
  const [status, setStatus] = useState<OpenNotebook['status']>('ready');
  const latest = useRef(opened);
  const requests = useRef(0);

  function show(next: Opened): void {
    latest.current = next;
    setOpened(next);
  }

  async function open(address: Address): Promise<void> {
    const request = ++requests.current;
    const isWelcome = hashOf(address) === hashOf(WELCOME) && currentLanguage() === welcome.language;
    refuse(null);
    setStatus('loading');
    try {
      const notebook = isWelcome ? welcome : await notebookAt(address, currentLanguage());
      if (request !== requests.current) return;
      const { visit, notebook: shown } = latest.current;
      if (notebook !== shown) show({ address, notebook, visit: visit + 1 });
      setStatus('ready');
    } catch (error) {
      if (request !== requests.current) return;
      if (error instanceof InputError) refuse(error.message);
      setStatus(error instanceof InputError ? 'ready' : 'failed');
    }
  }

  function openIfBack(): void {
    const asked = addressIn(location.hash);
    if (asked?.kind !== 'saved' || asked.value === latest.current.address.value) return;
    if (storedNotebook(asked.value).read()) void open(asked);
  }

  function edit(change: Edit): void {
    const { address, notebook, visit } = latest.current;
    // An embedded cell belongs to the page around it, so answering it adds nothing to the reader's own.
    if (document.querySelector('[data-embedded] [data-linked]')) {
      show({ address, notebook: change(notebook), visit });
      return;
    }
    // A new id, so that neither a link nor a starter can ever replace the reader's own work.
    const own: Address = address.kind === 'saved' ? address : { kind: 'saved', value: newId() };
    show({ address: own, notebook: saveEdit(own.value, notebook, change), visit });
    if (location.hash !== hashOf(own)) history.replaceState(history.state, '', hashOf(own));
  }

  function keep(): string {
    edit((same) => same);
    return latest.current.address.value;
  }

  useLayoutEffect(() => {
    function follow(): void {
      // Any other fragment, such as the skip link's, is not about notebooks.
      const address = location.hash ? addressIn(location.hash) : latestAddress();
      if (address) void open(address);
    }
    void open(addressIn(location.hash) ?? latestAddress());
    addEventListener('hashchange', follow);
    const stopFollowingLanguage = onLanguageChange(() => {
      const { address } = latest.current;
      if (address.kind === 'starter' || address.kind === 'new') void open(address);
    });
    return () => {
      removeEventListener('hashchange', follow);
      stopFollowingLanguage();
    };
  }, []);

  const { kind, value } = opened.address;
  useEffect(() => {
    if (kind === 'starter' || kind === 'shared' || value === '') return;
    const stored = storedNotebook(value);
    return stored.subscribe(() => {
      const notebook = stored.read();
      if (latest.current.address.value !== value) return;
      // Once deleted, it stays on screen as a draft that the next edit would save again.
      if (notebook) show({ ...latest.current, address: { kind: 'saved', value }, notebook });
      else show({ ...latest.current, address: { kind: 'new', value } });
    });
  }, [kind, value]);

  const remarks = remarked?.id === value ? remarked : null;
  return { ...opened, refusal, remarks, status, edit, keep, refuse, remark, openIfBack };
}
