import type { AnyNode } from 'acorn';
import type { Context, Rules } from './context.ts';
import { declarationStep } from './declarations.ts';
import { declareLocals, emitFunction, routineBody } from './functions.ts';
import { declaredNames, exportName, exportsOf, importedName, type Module } from './link.ts';
import { emitClass } from './members.ts';
import { childrenOf, lastLineOf, varNames, withoutExport } from './syntax.ts';

const quote = JSON.stringify;
const holderOf = (module: Module, cx: Context): string => `${cx.prefix}m${module.index}`;

/** Imports are read through their module each time, so they stay live, even in a cycle. */
function read(source: Module, name: string | null, cx: Context): string {
  const module = `(${holderOf(source, cx)}??=${cx.prefix}load(${source.index}))`;
  return name === null ? module : `${module}[${quote(name)}]`;
}

/** By exported name, the expression that gives it. */
function exportedValues({ parsed, imports }: Module, cx: Context): Map<string, string> {
  const values = new Map<string, string>();
  for (const node of parsed.program.body) {
    const source = imports.get(node);
    const names = declaredNames(withoutExport(node));
    if (node.type === 'ExportDefaultDeclaration') {
      values.set('default', names[0] ?? `${cx.prefix}default`);
    } else if (node.type === 'ExportNamedDeclaration') {
      for (const name of names) values.set(name, name);
      for (const { local, exported } of node.specifiers) {
        values.set(
          exportName(exported),
          source ? read(source, exportName(local), cx) : cx.emit(local),
        );
      }
    } else if (node.type === 'ExportAllDeclaration' && source && node.exported) {
      values.set(exportName(node.exported), read(source, null, cx));
    } else if (node.type === 'ExportAllDeclaration' && source) {
      for (const name of exportsOf(source)) {
        if (name !== 'default' && !values.has(name)) values.set(name, read(source, name, cx));
      }
    }
  }
  return values;
}

function mentionsGlobalObject(node: AnyNode): boolean {
  if (node.type === 'ThisExpression') return true;
  const hasOwnThis = node.type === 'FunctionDeclaration' || node.type === 'FunctionExpression';
  return !hasOwnThis && childrenOf(node).some(mentionsGlobalObject);
}

/** A file as the text of a `TracedModule`, and the names that must be declared globally first. */
export function emitModule(module: Module, cx: Context): { code: string; globals: string[] } {
  const { program, names } = module.parsed;
  const { prefix, routine, scope } = cx;
  const functions = program.body.filter(({ type }) => type === 'FunctionDeclaration');
  const vars = varNames(program.body);
  // Properties of the global object are slower, so they are used only where it could show.
  const couldShow = () =>
    names.has('globalThis') ||
    vars.some((name) => name in globalThis) ||
    mentionsGlobalObject(program);
  cx.varsAreGlobal = !!cx.tables.ownsRealm && program.sourceType === 'script' && couldShow();
  routine.hasScope = true;
  for (const [node, source] of module.imports) {
    for (const specifier of node.type === 'ImportDeclaration' ? node.specifiers : []) {
      const name = importedName(specifier);
      // A namespace is read through a getter too, so that assigning to it fails as it should.
      const whole = `({get m(){return ${read(source, null, cx)}}}).m`;
      scope.hide(specifier.local.name).imported = name === null ? whole : read(source, name, cx);
    }
  }
  const sources = [...new Set(module.imports.values())];
  const start = cx.site(1);
  const { hoisted, rest } = routineBody(program.body, cx);
  const end = cx.site(lastLineOf(program.body.at(-1) ?? program));
  const exports = [...exportedValues(module, cx)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(
      ([name, value]) => `${cx.probe('offer', `${prefix}exports`, quote(name), `()=>${value}`)};`,
    );
  const cases = [...scope.bindings].map(
    ([name, { imported }]) => `case ${quote(name)}:return ${imported ?? name};`,
  );
  const lookUp =
    module.index === 0 ? `return ${prefix}n=>{switch(${prefix}n){${cases.join('')}}}` : '';
  cx.closeRoutine(routine);

  const code = [
    `(${prefix},${prefix}exports,${prefix}load)=>{`,
    declareLocals(
      sources.map((source) => holderOf(source, cx)),
      cx,
    ),
    `const ${routine.scopeVariable}=${cx.probe('module', start)};`,
    hoisted,
    ...exports,
    ...sources.map((source) => `${read(source, null, cx)};`),
    `${rest}${cx.probe('at', end)};${lookUp}}`,
  ].join('\n');
  const globals = [...vars, ...functions.flatMap(declaredNames)];
  return { code, globals: cx.varsAreGlobal ? globals : [] };
}

export const moduleRules: Rules = {
  ImportDeclaration: () => '',
  ExportAllDeclaration: () => '',
  ExportNamedDeclaration: ({ declaration }, cx) => (declaration ? cx.emit(declaration) : ''),

  ExportDefaultDeclaration(node, cx) {
    const { declaration } = node;
    if (withoutExport(node) !== node) return cx.emit(declaration);
    const step = declarationStep(node, cx);
    cx.names.set(declaration, 'default');
    let value: string;
    if (declaration.type === 'FunctionDeclaration') value = emitFunction(declaration, '', cx);
    else if (declaration.type === 'ClassDeclaration') value = emitClass(declaration, cx);
    else value = cx.operand(declaration);
    // Through a property, so that a function with no name is called `default`.
    return `${step}const ${cx.prefix}default={default:${value}}.default;`;
  },
};
