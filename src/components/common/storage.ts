/** One JSON value in the browser's storage. It keeps working, in memory, where storage does not. */
export interface StoredValue<T> {
  read(): T | null;
  /** Reads afresh before it writes, so that it keeps what another tab has stored. */
  update(change: (current: T | null) => T): T;
  remove(): void;
  /** Calls back after a change in this tab or another. Returns how to stop. */
  subscribe(listener: () => void): () => void;
}

export type StorageTrouble = 'not-saving' | 'set-aside';

export const STORAGE_PREFIX = 'stackbook:';
const SET_ASIDE = 'set-aside:';
const CHANGE_EVENT = 'stackbook-storage';

/** What could not be written; null where a removal could not. */
const unsaved = new Map<string, string | null>();
/** Keys whose unreadable data could not be copied elsewhere, and so must stay where it is. */
const untouchable = new Set<string>();

/** Shows the page's notice for a trouble. */
export function reportStorageTrouble(trouble: StorageTrouble): void {
  globalThis.document?.getElementById(`storage-${trouble}`)?.removeAttribute('hidden');
}

function readText(key: string): string | null {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(key);
  } catch {
    reportStorageTrouble('not-saving');
    return null;
  }
}

function tryToWrite(key: string, text: string | null): boolean {
  if (untouchable.has(key)) return false;
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

function writeText(key: string, text: string | null): void {
  if (tryToWrite(key, text)) {
    unsaved.delete(key);
  } else {
    unsaved.set(key, text);
    reportStorageTrouble('not-saving');
  }
  globalThis.dispatchEvent?.(new CustomEvent(CHANGE_EVENT, { detail: key }));
}

function setAside(name: string, text: string): void {
  const key = STORAGE_PREFIX + name;
  if (tryToWrite(`${STORAGE_PREFIX}${SET_ASIDE}${name}:${Date.now()}`, text)) {
    tryToWrite(key, null);
  } else {
    untouchable.add(key);
    unsaved.set(key, null);
  }
  reportStorageTrouble('set-aside');
}

/** `parse` checks the stored data and throws if it cannot be read, which sets it aside. */
export function storedValue<T>(name: string, parse: (data: unknown) => T): StoredValue<T> {
  const key = STORAGE_PREFIX + name;

  function read(): T | null {
    const text = readText(key);
    if (text === null) return null;
    try {
      return parse(JSON.parse(text));
    } catch {
      setAside(name, text);
      return null;
    }
  }

  return {
    read,
    update(change) {
      const value = change(read());
      writeText(key, JSON.stringify(value));
      return value;
    },
    remove: () => writeText(key, null),
    subscribe(listener) {
      const stop = new AbortController();
      const { signal } = stop;
      addEventListener('storage', (event) => (event.key ?? key) === key && listener(), { signal });
      addEventListener(
        CHANGE_EVENT,
        (event) => (event as CustomEvent<string>).detail === key && listener(),
        { signal },
      );
      return () => stop.abort();
    },
  };
}

/** The names of stored values that start with a prefix. */
export function storedNames(prefix: string): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    reportStorageTrouble('not-saving');
  }
  return [...keys]
    .filter((key) => key.startsWith(STORAGE_PREFIX + prefix) && readText(key) !== null)
    .map((key) => key.slice(STORAGE_PREFIX.length));
}

/** Stored data that could not be read, exactly as it was found. */
export function setAsideWork(): { name: string; text: string }[] {
  return storedNames(SET_ASIDE).map((name) => ({
    name: name.slice(SET_ASIDE.length),
    text: readText(STORAGE_PREFIX + name) ?? '',
  }));
}
