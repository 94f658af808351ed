// WebAssembly can do only what its imports let it. Once Python has started, the seal leaves it
// the few that the standard library needs, and none that leads to JavaScript or out of the worker.

export type Import = (...args: number[]) => unknown;

/** Left as they are: they compute, or look at the in-memory disk that holds the library. */
const HARMLESS: ReadonlySet<string> = new Set([
  '_PyEM_TrampolineCall_JS',
  '_Py_CheckEmscriptenSignals_Helper',
  '__syscall_faccessat',
  '__syscall_fstat64',
  '__syscall_getcwd',
  '__syscall_getdents64',
  '__syscall_lstat64',
  '__syscall_newfstatat',
  '__syscall_readlinkat',
  '__syscall_stat64',
  '_gmtime_js',
  '_localtime_js',
  '_mktime_js',
  '_timegm_js',
  '_tzset_js',
  'clock_res_get',
  'emscripten_get_heap_max',
]);

/** Emscripten's number for "operation not permitted". */
export const EPERM = 63;

/** Thrown through Python, which cannot catch it, when it calls an import that is sealed. */
export class SealedImport extends Error {}

/** What an import does once sealed. `original` is what it did before. */
export type StandIn = (original: Import, ...args: number[]) => unknown;

function refusal(name: string): StandIn {
  if (name.startsWith('__syscall_')) return () => -EPERM;
  if (name.startsWith('fd_')) return () => EPERM;
  return () => {
    throw new SealedImport(name);
  };
}

/**
 * Wraps the imports in place, before they are linked, and returns the function that seals them.
 * A new import in a later Pyodide is refused until it is listed here.
 */
export function prepareSeal(
  imports: Record<string, unknown>,
  standIns: Readonly<Record<string, StandIn>>,
): () => void {
  let isSealed = false;
  for (const [name, value] of Object.entries(imports)) {
    if (typeof value !== 'function' || HARMLESS.has(name)) continue;
    const original = value as Import;
    const standIn = standIns[name] ?? refusal(name);
    const wrapped: Import = (...args) =>
      isSealed ? standIn(original, ...args) : original(...args);
    imports[name] = Object.assign(wrapped, original);
  }
  return () => {
    isSealed = true;
  };
}
