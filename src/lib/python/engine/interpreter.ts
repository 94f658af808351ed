// Starts Pyodide once, seals it, and puts its memory back as it was before every run.
import type { PyodideConfig } from 'pyodide';
import { info as lockInfo } from 'pyodide/pyodide-lock.json';
import type { EngineFiles } from './protocol.ts';
import { prepareSeal } from './seal.ts';
import { type Channel, createSystem } from './system.ts';

export interface InterpreterOptions extends EngineFiles {
  /** Our own Python, by path below site-packages. */
  readonly sources: Readonly<Record<string, string>>;
  /** Python to run once, before the state is saved. */
  readonly prelude: string;
  readonly memoryBytes: number;
}

export interface Interpreter {
  /** Runs a statement from the saved state. Throws whatever cut it short. */
  run(statement: string, channel: Channel): void;
  /** Runs a statement in the state that the last one left, even if that was cut short. */
  resume(statement: string): void;
}

/** The parts of Emscripten's module that Pyodide's own types leave out. */
interface Emscripten {
  readonly HEAPU8: Uint8Array;
  readonly FS: { getStream(fd: number): unknown; close(stream: unknown): void };
  growMemory(bytes: number): void;
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToUTF8OnStack(text: string): number;
  _PyRun_SimpleString(source: number): number;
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
    // A finaliser would free objects behind the back of the saved state.
    FinalizationRegistry: class {
      register(): void {}
      unregister(): void {}
    },
  });
}

export async function startInterpreter(options: InterpreterOptions): Promise<Interpreter> {
  poseAsShell(options);
  const { loadPyodide } = await import('pyodide');
  const { default: createModule } = await import('pyodide/pyodide.asm.mjs');

  let emscripten: Emscripten;
  let seal = (): void => {};
  const system = createSystem({
    memory: () => emscripten.HEAPU8,
    grow: (bytes) => emscripten.growMemory(bytes),
    close: (fd) => emscripten.FS.close(emscripten.FS.getStream(fd)),
    memoryBytes: options.memoryBytes,
  });

  const createPyodideModule: PyodideConfig['createPyodideModule'] = (settings) =>
    createModule({
      ...settings,
      instantiateWasm(imports, onInstance) {
        seal = prepareSeal(imports.env, system.standIns);
        settings.instantiateWasm?.(imports, onInstance);
      },
    });

  const pyodide = await loadPyodide({
    createPyodideModule,
    indexURL: '/',
    // No packages are ever loaded, so only the lock file's header matters.
    lockFileContents: JSON.stringify({ info: lockInfo, packages: {} }),
    jsglobals: {},
    env: { PYTHONHASHSEED: '0', PYTHONDONTWRITEBYTECODE: '1' },
    stdin: () => null,
    async fsInit(disk, { sitePackages }) {
      for (const [name, text] of Object.entries(options.sources)) {
        const path = `${sitePackages}/${name}`;
        disk.mkdirTree(path.slice(0, path.lastIndexOf('/')));
        disk.writeFile(path, text);
      }
    },
  });
  pyodide.runPython(options.prelude);
  emscripten = (pyodide as unknown as { _module: Emscripten })._module;
  seal();

  const savedMemory = emscripten.HEAPU8.slice();
  const savedStack = emscripten.stackSave();

  function execute(statement: string): void {
    emscripten._PyRun_SimpleString(emscripten.stringToUTF8OnStack(statement));
  }

  function run(statement: string, channel: Channel): void {
    emscripten.HEAPU8.set(savedMemory);
    emscripten.HEAPU8.fill(0, savedMemory.length);
    emscripten.stackRestore(savedStack);
    system.begin(channel);
    execute(statement);
  }

  function resume(statement: string): void {
    system.openReserve();
    execute(statement);
  }

  return { run, resume };
}
