// Starts Python once, seals it, and puts its memory back as it was before every run.
import { type Emscripten, loadEmscripten } from './load-emscripten.ts';
import type { Start } from './protocol.ts';
import { prepareSeal } from './seal.ts';
import { type Channel, createSystem } from './system.ts';

export interface InterpreterOptions extends Start {
  /** Our own Python, by path below site-packages. */
  readonly sources: Readonly<Record<string, string>>;
  /** Python to run once, before the image is taken. */
  readonly prelude: string;
}

export interface Interpreter {
  /** Python's memory before any program has run. */
  readonly image: Uint8Array;
  /** Runs a statement, starting from the image. Throws whatever cut it short. */
  run(statement: string, channel: Channel): void;
  /** Runs a statement in the state that the last one left, even if that was cut short. */
  resume(statement: string): void;
}

export async function startInterpreter(options: InterpreterOptions): Promise<Interpreter> {
  let seal = (): void => {};
  const system = createSystem({
    memory: () => emscripten.HEAPU8,
    grow: (bytes) => emscripten.growMemory(bytes),
    close: (fd) => emscripten.FS.close(emscripten.FS.getStream(fd)),
    memoryBytes: options.memoryBytes,
  });
  const emscripten: Emscripten = await loadEmscripten({
    ...options,
    sources: options.image ? {} : options.sources,
    startsPython: !options.image,
    onImports(imports) {
      seal = prepareSeal(imports, system.standIns);
    },
  });
  const stackBase = emscripten.stackSave();

  function execute(statement: string): boolean {
    return emscripten._PyRun_SimpleString(emscripten.stringToUTF8OnStack(statement)) === 0;
  }

  if (!options.image && !execute(options.prelude)) throw new Error('The recorder did not load.');
  const image = options.image ?? emscripten.HEAPU8.slice();
  if (image.length > emscripten.HEAPU8.length) emscripten.growMemory(image.length);
  seal();

  return {
    image,
    run(statement, channel) {
      emscripten.HEAPU8.set(image);
      emscripten.HEAPU8.fill(0, image.length);
      emscripten.stackRestore(stackBase);
      system.begin(channel);
      execute(statement);
    },
    resume(statement) {
      system.openReserve();
      execute(statement);
    },
  };
}
