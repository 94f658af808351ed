import { createStore, getMany, keys, promisifyRequest } from 'idb-keyval';
import { type Format, readVersioned, withVersion } from '../../../lib/common/versioned.ts';
import { askToKeepStorage, reportStorageTrouble } from '../../common/storage.ts';

// Gradebooks and classes live in IndexedDB: a class's programs can outgrow localStorage, which the
// rest of the site shares. They share one store, so that both can change in one transaction.

/** Where one piece of work is stored, and what it is. */
export interface Slot<T extends object = object> {
  readonly key: string;
  readonly format: Format<T>;
}

export interface Listed<T> {
  readonly key: string;
  /** Null for data that this version cannot read. It is never overwritten. */
  readonly value: T | null;
  /** The data that could not be read. */
  readonly data?: unknown;
}

export interface Transaction {
  get<T extends object>(slot: Slot<T>): T | null;
  /** Null erases it. */
  set<T extends object>(slot: Slot<T>, value: T | null): void;
}

const NAME = 'stackbook-gradebooks';
const store = createStore(NAME, 'gradebooks');
/** The latest that this page has seen of each record, to build on if storage fails. */
const seen = new Map<string, object | null>();
/** The records that exist in this page alone, as storage refused them. */
const unsaved = new Set<string>();
const listeners = new Set<(changed: readonly string[]) => void>();
let channel: BroadcastChannel | undefined;

/** Storage that is blocked may throw at once or reject later. Either way the page says so. */
async function tryStorage<T>(use: () => Promise<T>, otherwise: T): Promise<T> {
  try {
    return await use();
  } catch {
    reportStorageTrouble('not-saving');
    return otherwise;
  }
}

const warnOfUnsaved = (event: Event): void => {
  if ([...unsaved].some((key) => seen.get(key))) event.preventDefault();
};

function announce(changed: readonly string[]): void {
  if (unsaved.size > 0) addEventListener('beforeunload', warnOfUnsaved);
  else removeEventListener('beforeunload', warnOfUnsaved);
  for (const listener of listeners) listener(changed);
}

export function isUnsaved(isWanted: (key: string) => boolean): boolean {
  return [...unsaved].some(isWanted);
}

export async function readRecords<T extends object>(
  format: Format<T>,
  wanted: readonly string[],
): Promise<Listed<T>[]> {
  const stored = await tryStorage(() => getMany<unknown>([...wanted], store), []);
  return wanted.flatMap((key, index): Listed<T> | [] => {
    const data = stored[index];
    const kept = unsaved.has(key) && (seen.get(key) as T | null);
    if (kept) return { key, value: kept };
    if (data === undefined) return [];
    try {
      const value = readVersioned(format, data);
      seen.set(key, value);
      return { key, value };
    } catch {
      return { key, value: null, data };
    }
  });
}

export async function readRecord<T extends object>({ key, format }: Slot<T>): Promise<T | null> {
  return (await readRecords(format, [key])).at(0)?.value ?? null;
}

export async function listRecords<T extends object>(
  format: Format<T>,
  isWanted: (key: string) => boolean,
): Promise<Listed<T>[]> {
  const stored = await tryStorage(() => keys<string>(store), []);
  return readRecords(format, [...new Set([...unsaved, ...stored])].filter(isWanted));
}

/** Erases records unread, so that one that cannot be read can be removed too. */
export async function eraseRecords(doomed: readonly string[]): Promise<void> {
  const erase = (records: IDBObjectStore): Promise<void> => {
    for (const key of doomed) records.delete(key);
    return promisifyRequest(records.transaction);
  };
  await tryStorage(() => store('readwrite', erase), undefined);
  for (const key of doomed) {
    unsaved.delete(key);
    seen.delete(key);
  }
  channel?.postMessage(doomed);
  announce(doomed);
}

/**
 * Applies a change to what is stored, so that another tab's work is kept. It is stored whole or not
 * at all. If storage refuses it, it holds in this page, and is stored with the next change.
 */
export async function changeRecords<Result>(
  slots: readonly Slot[],
  change: (records: Transaction) => Result,
): Promise<Result> {
  let done: { result: Result; changes: Map<string, object | null> } | undefined;

  function apply(values: readonly (object | null)[]): NonNullable<typeof done> {
    const before = new Map(slots.map(({ key }, index) => [key, values[index]]));
    const changes = new Map([...before].filter(([key]) => unsaved.has(key)));
    const result = change({
      get: <T extends object>({ key }: Slot<T>) => (before.get(key) ?? null) as T | null,
      set: ({ key }, value) => void (value !== before.get(key) && changes.set(key, value)),
    });
    return { result, changes };
  }

  async function write(records: IDBObjectStore): Promise<void> {
    const stored = await Promise.all(slots.map(({ key }) => promisifyRequest(records.get(key))));
    // Data that cannot be read throws here, before anything is written over it.
    const values = slots.map(({ key, format }, index) => {
      const value = stored[index] === undefined ? null : readVersioned(format, stored[index]);
      return unsaved.has(key) ? (seen.get(key) ?? null) : value;
    });
    done = apply(values);
    try {
      for (const { key, format } of slots) {
        const value = done.changes.get(key);
        if (value) records.put(withVersion(format, value), key);
        else if (value === null) records.delete(key);
      }
    } catch (error) {
      records.transaction.abort();
      throw error;
    }
    await promisifyRequest(records.transaction);
  }

  let isSaved = true;
  try {
    await store('readwrite', write);
  } catch {
    isSaved = false;
  }
  // A change that itself refuses throws again here, and is not taken for a fault of storage.
  const { result, changes } = done ?? apply(slots.map(({ key }) => seen.get(key) ?? null));
  for (const [key, value] of changes) {
    seen.set(key, value);
    unsaved[isSaved ? 'delete' : 'add'](key);
  }
  if (isSaved) {
    askToKeepStorage();
    channel?.postMessage([...changes.keys()]);
  } else reportStorageTrouble('not-saving');
  announce([...changes.keys()]);
  return result;
}

/** Calls back with the keys of records that change, in any tab. Returns how to stop. */
export function watchRecords(listener: (changed: readonly string[]) => void): () => void {
  if (!channel) {
    channel = new BroadcastChannel(NAME);
    // A tab that still runs an earlier release sends one key.
    channel.onmessage = ({ data }) => announce([data].flat());
  }
  listeners.add(listener);
  return () => listeners.delete(listener);
}
