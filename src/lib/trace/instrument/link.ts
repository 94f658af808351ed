import type { AnyNode } from 'acorn';
import type { Language } from '../../languages/languages.ts';
import {
  builtInModule,
  joinedPaths,
  leftOutModule,
  moduleCandidates,
} from '../../languages/node-modules.ts';
import type { SourceFile } from '../run.ts';
import { messages } from './messages.ts';
import { locate, type ParsedFile, parseFile, refusal } from './parse.ts';
import { SourceError } from './source-error.ts';
import { boundNames, keyName, withoutExport } from './syntax.ts';

/** Gives the file of a name, if there is one. */
export type FindFile = (name: string) => SourceFile | undefined;

/** A file, and for each of its statements that has a `from`, the module that this names. */
export interface Module {
  readonly parsed: ParsedFile;
  readonly index: number;
  readonly imports: Map<AnyNode, Source>;
}

/** What has no code of the program's goes by its name: a built-in module, or a JSON file. */
export type Source = Module | string;

export const exportName = (node: AnyNode): string => keyName(node, false) as string;

/** Reads a file and all that it imports or may require, the file itself first. */
export function link(
  entry: ParsedFile,
  language: Language,
  find: FindFile,
  offered: readonly string[],
): { modules: Module[]; data: SourceFile[] } {
  const modules = new Map<string, Module>();
  const data = new Map<string, SourceFile>();

  function resolve(specifier: string, importer: string): Source | undefined {
    if (builtInModule(specifier)) return specifier;
    const file = moduleCandidates(specifier, importer).map(find).find(Boolean);
    if (!file) return undefined;
    if (!file.name.endsWith('.json'))
      return modules.get(file.name) ?? load(parseFile(file, language));
    data.set(file.name, file);
    return specifier;
  }

  function load(parsed: ParsedFile): Module {
    const { file } = parsed;
    const module = { parsed, index: modules.size, imports: new Map() };
    modules.set(file.name, module);
    for (const node of parsed.program.body) {
      if (!('source' in node) || !node.source) continue;
      const name = String(node.source.value);
      const source = resolve(name, file.name);
      if (source === undefined) {
        const leftOut = leftOutModule(name);
        if (leftOut) throw refusal(parsed, node.source, leftOut);
        const position = locate(file, parsed.code, node.source.start);
        throw new SourceError(messages.noFile(name), messages.noFileHelp(name, offered), position);
      }
      module.imports.set(node, source);
    }
    const joined = parsed.paths.length > 0 ? joinedPaths(parsed.code) : [];
    for (const path of [...parsed.paths, ...joined]) {
      if (/^(\.\.?(\/|$)|stackbook\/)/.test(path)) resolve(path, file.name);
      else if (parsed.names.has('__dirname')) resolve(`./${path.replace(/^\//, '')}`, file.name);
    }
    return module;
  }

  load(entry);
  for (const module of modules.values()) checkImports(module);
  return { modules: [...modules.values()], data: [...data.values()] };
}

/** The names that a declaration makes. */
export function declaredNames(node: AnyNode): string[] {
  if (node.type === 'VariableDeclaration')
    return node.declarations.flatMap((d) => boundNames(d.id));
  const declares = node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration';
  return declares && node.id ? [node.id.name] : [];
}

export function exportsOf(module: Source, seen = new Set<Module>()): string[] {
  if (typeof module === 'string' || seen.has(module)) return [];
  seen.add(module);
  return module.parsed.program.body.flatMap((node) => {
    if (node.type === 'ExportDefaultDeclaration') return ['default'];
    if (node.type === 'ExportNamedDeclaration') {
      const listed = node.specifiers.map(({ exported }) => exportName(exported));
      return [...declaredNames(withoutExport(node)), ...listed];
    }
    if (node.type !== 'ExportAllDeclaration') return [];
    if (node.exported) return [exportName(node.exported)];
    return exportsOf(module.imports.get(node) as Source, seen).filter((name) => name !== 'default');
  });
}

/** The export that a specifier asks for; null for the whole module. */
export function importedName(specifier: AnyNode): string | null {
  if (specifier.type === 'ImportSpecifier') return exportName(specifier.imported);
  if (specifier.type === 'ExportSpecifier') return exportName(specifier.local);
  return specifier.type === 'ImportDefaultSpecifier' ? 'default' : null;
}

/** What a script puts in `module.exports` is known only once it has run. */
const hasFixedExports = (source: Source): boolean =>
  typeof source !== 'string' &&
  (source.parsed.program.sourceType === 'module' || !source.parsed.names.has('exports'));

function checkImports({ parsed, imports }: Module): void {
  for (const [node, source] of imports) {
    if (!('specifiers' in node) || !hasFixedExports(source)) continue;
    const known = exportsOf(source);
    const from = String(node.source?.value);
    for (const specifier of node.specifiers) {
      const name = importedName(specifier);
      // In TypeScript, a name that is only passed on may be a type, which is gone by now.
      const mayBeType = parsed.isTypeScript && specifier.type === 'ExportSpecifier';
      if (name === null || known.includes(name) || mayBeType) continue;
      throw new SourceError(
        messages.noExport(name, from),
        messages.noExportHelp(name, from, known),
        locate(parsed.file, parsed.code, specifier.start),
      );
    }
  }
}
