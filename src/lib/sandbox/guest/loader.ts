import { builtInModule, leftOutModule, moduleCandidates } from '../../languages/node-modules.ts';
import type { TracedModule } from '../../trace/program.ts';
import {
  apply,
  hasOwn,
  isObject,
  keys,
  newList,
  newMap,
  setPrototypeOf,
} from '../../trace/recorder/intrinsics.ts';
import type { EventLoop } from './event-loop.ts';
import { asModule, type Kit } from './libraries.ts';
import { coded, wrongType } from './node-errors.ts';
import type { Rejections } from './promises.ts';
import type { Session } from './session.ts';

/** A file as it is instrumented for the sandbox: a function of CommonJS's five names. */
export type WrappedModule = (...commonJs: unknown[]) => TracedModule;

interface Loaded {
  readonly module: { exports: unknown };
  /** What `import` sees of an ES module. */
  readonly namespace: object;
  /** What running it gave: a promise, if it waits at its top level. */
  result: unknown;
}

const { parse } = JSON;
const LEVELS_UP = /^(\.\.\/)*/;
const pathOf = (name: string): string => `/${name}`;
const folderOf = (name: string): string => pathOf(name).replace(/\/[^/]*$/, '') || '/';

class Module {
  id: string;
  path: string;
  exports: unknown = {};
  filename: string;
  loaded = false;
  parent: Module | null;

  constructor(name: string, parent: Module | null) {
    this.id = parent ? pathOf(name) : '.';
    this.path = folderOf(name);
    this.filename = pathOf(name);
    this.parent = parent;
  }
}

Object.defineProperty(Module, 'name', { value: 'Module' });

/** `import` and `require`, among the run's files and the built-in modules. Gives a way to run the entry. */
export function createLoader(
  wrapped: readonly WrappedModule[],
  parts: { session: Session; loop: EventLoop; libraries: Kit; rejections: Rejections },
): () => unknown {
  const { session, loop, libraries, rejections } = parts;
  const { files, data } = session.options;
  const loaded = newList<Loaded | undefined>();
  /** `require.cache`. A script or JSON file that is deleted from it is loaded afresh. */
  const cache: Record<string, { exports: unknown }> = setPrototypeOf({}, null);
  const namespaces = newMap<unknown, object>();
  /** The way to the entry's folder, and to each above it that the files are named from, nearest first. */
  const levels = [...new Set(files.map(({ name }) => `./${LEVELS_UP.exec(name)?.[0]}`))].sort();

  function run(index: number, parent: Module | null): Loaded {
    const { name, isScript } = files[index];
    const isForgotten = index > 0 && isScript && !cache[pathOf(name)];
    if (loaded[index] && !isForgotten) return loaded[index];
    const module = new Module(name, parent);
    const state: Loaded = { module, namespace: setPrototypeOf({}, null), result: undefined };
    loaded[index] = state;
    cache[module.filename] = module;
    const require = (specifier: unknown) => exportsOf(resolve(specifier, name), module);
    require.main = (loaded[0] as Loaded).module;
    require.cache = cache;
    require.resolve = (specifier: unknown) => {
      const source = resolve(specifier, name);
      if (typeof source === 'number') return pathOf(files[source].name);
      return builtInModule(source) ? source : pathOf(source);
    };
    const load = (source: number | string) =>
      namespaceOf(typeof source === 'number' ? source : resolve(source, name), module);
    load.finished = (source: number) => loaded[source]?.result;
    load.later = (specifier: unknown) => rejections.watch(importLater(specifier, name, module));
    load.meta = {
      dirname: module.path,
      filename: module.filename,
      url: `file://${module.filename}`,
    };
    if (index === 0) libraries.requireFromEntry = require;
    const { exports, filename, path } = module;
    const traced = apply(wrapped[index], exports, [exports, require, module, filename, path]);
    try {
      state.result = traced(session.recorder.probes, state.namespace, load);
    } catch (error) {
      if (index > 0) loaded[index] = undefined;
      delete cache[module.filename];
      throw error;
    }
    module.loaded = true;
    return state;
  }

  /** A file's index, or the name of a JSON file or a built-in module. */
  function resolve(specifier: unknown, importer: string): number | string {
    if (typeof specifier !== 'string') throw wrongType('id', 'of type string', specifier);
    if (builtInModule(specifier)) return specifier;
    const leftOut = leftOutModule(specifier);
    if (leftOut) session.refuse(leftOut);
    for (const name of candidatesFor(specifier, importer)) {
      for (let i = 0; i < files.length; i++) if (files[i].name === name) return i;
      if (hasOwn(data, name)) return name;
    }
    throw coded(new Error(`Cannot find module '${specifier}'`), 'MODULE_NOT_FOUND');
  }

  function candidatesFor(specifier: string, importer: string): string[] {
    if (/^(\.|stackbook\/)/.test(specifier)) return moduleCandidates(specifier, importer);
    if (specifier[0] !== '/') return [];
    // The entry's folder is the root, so `path.join` drops any `..` that leads above it.
    return levels.flatMap((up) => moduleCandidates(up + specifier.replace(/^\/+/, ''), ''));
  }

  function exportsOf(source: number | string, parent: Module): unknown {
    if (typeof source === 'number') {
      const { module, namespace } = run(source, parent);
      return isCommonJs(source, namespace) ? module.exports : namespace;
    }
    const builtIn = builtInModule(source);
    if (builtIn) return libraries.load(builtIn);
    cache[pathOf(source)] ??= { exports: parse(data[source].replace(/^\ufeff/, '')) };
    return cache[pathOf(source)].exports;
  }

  /** TypeScript may use `import` and still export through `module.exports`. */
  function isCommonJs(index: number, namespace: object): boolean {
    const { exports } = (loaded[index] as Loaded).module;
    const isUsed = typeof exports !== 'object' || (isObject(exports) && keys(exports).length > 0);
    return files[index].isScript || (isUsed && keys(namespace).length === 0);
  }

  /** Anything but an ES module is imported whole as the default, and field by field. */
  function namespaceOf(source: number | string, parent: Module): object {
    if (typeof source === 'number') {
      const { namespace } = run(source, parent);
      if (!isCommonJs(source, namespace)) return namespace;
    }
    const exports = exportsOf(source, parent);
    if (!namespaces.has(exports)) {
      const fields = isObject(exports) ? exports : {};
      const namespace = setPrototypeOf({ ...fields, default: exports }, null);
      const builtIn = typeof source === 'string' && builtInModule(source);
      if (builtIn) {
        // `process` inherits some of its methods.
        for (const key in fields) namespace[key] ??= Reflect.get(fields, key);
        asModule(builtIn, namespace);
      }
      namespaces.set(exports, namespace);
    }
    return namespaces.get(exports) as object;
  }

  async function importLater(specifier: unknown, importer: string, parent: Module) {
    await new Promise<void>((resume) => loop.immediates.add(resume));
    const source = resolve(`${specifier}`, importer);
    const namespace = namespaceOf(source, parent);
    if (typeof source === 'number') await loaded[source]?.result;
    return namespace;
  }

  return () => run(0, null).result;
}
