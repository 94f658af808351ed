import { useEffect, useState } from 'preact/hooks';

export interface Lazy<T> {
  readonly status: 'idle' | 'loading' | 'failed' | 'ready';
  readonly value: T | null;
  retry(): void;
}

/** Loads a part, usually by `import()`, once it is wanted. */
export function useLazy<T>(load: () => Promise<T>, wanted = true): Lazy<T> {
  const [state, setState] = useState<Omit<Lazy<T>, 'retry'>>({ status: 'idle', value: null });

  function start(onFailure: () => void): void {
    setState({ status: 'loading', value: null });
    load().then((value) => setState({ status: 'ready', value }), onFailure);
  }

  const fail = (): void => setState({ status: 'failed', value: null });

  useEffect(() => {
    if (wanted && state.status === 'idle') start(fail);
  }, [wanted]);

  return { ...state, retry: () => start(() => void reloadIfReachable().then(fail)) };
}

/** Chromium remembers a failed `import()` until the page is reloaded. Work is stored by then. */
export async function reloadIfReachable(): Promise<void> {
  const response = await fetch(location.href, { method: 'HEAD' }).catch(() => null);
  const isSaving = document.getElementById('storage-not-saving')?.hidden !== false;
  if (response?.ok && isSaving) location.reload();
}
