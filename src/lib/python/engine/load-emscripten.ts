import type { PyodideConfig } from 'pyodide';
import type { EngineFiles } from './protocol.ts';

/** The parts of Emscripten's module that we use. Pyodide's own types leave them out. */
export interface Emscripten {
  readonly HEAPU8: Uint8Array;
  readonly FS: { getStream(fd: number): unknown; close(stream: unknown): void };
  growMemory(bytes: number): void;
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToUTF8OnStack(text: string): number;
  _PyRun_SimpleString(source: number): number;
}

interface LoadOptions extends EngineFiles {
  /** Python files to put on the in-memory disk, by path below site-packages. */
  readonly sources: Readonly<Record<string, string>>;
  /** False where a saved image is about to take the place of Python's own start-up. */
  readonly startsPython: boolean;
  /** May change the WebAssembly's imports, before they are linked. */
  onImports(imports: Record<string, unknown>): void;
}

/** Pyodide reads these globals as it is imported, to learn where it is running. */
function poseAsShell({ wasm, library }: EngineFiles): void {
  Object.assign(globalThis, {
    // A shell has no fetch: Pyodide asks for its files by name, and gets the bytes posted in.
    read: () => '',
    load: () => {},
    readbuffer: (path: string) => (path.endsWith('.wasm') ? wasm : library),
    importScripts: undefined,
    WorkerGlobalScope: class {},
  });
}

/** Takes Pyodide as far as a running CPython. Its bridge to JavaScript is never set up. */
export async function loadEmscripten(options: LoadOptions): Promise<Emscripten> {
  poseAsShell(options);
  const { loadPyodide } = await import('pyodide');
  const { default: createModule } = await import('pyodide/pyodide.asm.mjs');

  const fsInit: PyodideConfig['fsInit'] = async (disk, { sitePackages }) => {
    for (const [name, text] of Object.entries(options.sources)) {
      const path = `${sitePackages}/${name}`;
      disk.mkdirTree(path.slice(0, path.lastIndexOf('/')));
      disk.writeFile(path, text);
    }
  };

  return new Promise((resolve, reject) => {
    loadPyodide({
      indexURL: '/',
      // No package is ever loaded, so the list of them never arrives.
      lockFileContents: new Promise(() => {}),
      env: { PYTHONHASHSEED: '0', PYTHONDONTWRITEBYTECODE: '1' },
      fsInit,
      createPyodideModule(settings) {
        createModule({
          ...settings,
          noInitialRun: !options.startsPython,
          instantiateWasm(imports, onInstance) {
            options.onImports(imports.env);
            settings.instantiateWasm?.(imports, onInstance);
          },
        }).then((module) => resolve(module as unknown as Emscripten), reject);
        // Left waiting for ever, `loadPyodide` goes no further.
        return new Promise(() => {});
      },
    }).catch(reject);
  });
}
