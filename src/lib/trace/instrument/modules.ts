import { awaitsAtTop } from './awaits.ts';
import type { Context, Rules } from './context.ts';
import { declarationStep } from './declarations.ts';
import { declareLocals, emitFunction, routineBody } from './functions.ts';
import {
  declaredNames,
  exportName,
  exportsOf,
  importedName,
  type Module,
  type Source,
} from './link.ts';
import { emitClass } from './members.ts';
import { saysStrict } from './sloppy.ts';
import { lastLineOf, withoutExport } from './syntax.ts';

const quote = JSON.stringify;
const COMMON_JS = ['exports', 'require', 'module', '__filename', '__dirname'];

const keyOf = (source: Source): string | number =>
  typeof source === 'string' ? quote(source) : source.index;

const holderOf = (source: Source, { prefix }: Context): string =>
  typeof source === 'string'
    ? `${prefix}m_${source.replace(/[^a-z]/gi, (sign) => `_${sign.charCodeAt(0)}_`)}`
    : `${prefix}m${source.index}`;

/** Imports are read through their module each time, so they stay live, even in a cycle. */
function read(source: Source, name: string | null, cx: Context): string {
  const module = `(${holderOf(source, cx)}??=${cx.prefix}load(${keyOf(source)}))`;
  return name === null ? module : `${module}[${quote(name)}]`;
}

/** Whether a module, or one that it imports, has an `await` at its top level. */
function mayWait(source: Source, seen = new Set<Source>()): boolean {
  if (typeof source === 'string' || seen.has(source)) return false;
  seen.add(source);
  const { program, code } = source.parsed;
  const imports = [...source.imports.values()];
  return (
    (code.includes('await') && awaitsAtTop(program)) || imports.some((each) => mayWait(each, seen))
  );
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

/** A file as the text of a `TracedModule`. */
export function emitModule(module: Module, cx: Context): string {
  const { program, isTypeScript } = module.parsed;
  const { prefix, routine, scope } = cx;
  const isScript = program.sourceType === 'script';
  cx.isStrict = !isScript || isTypeScript || saysStrict(program.body);
  // TypeScript is mostly compiled to CommonJS, so a file may use both `import` and `require`.
  const isCommonJs = cx.tables.ownsRealm && (isScript || isTypeScript);
  for (const name of isCommonJs ? COMMON_JS : [])
    (scope.outer ?? scope).hide(name).isFunction = true;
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
  const lookUp = module.index === 0 ? `${prefix}n=>{switch(${prefix}n){${cases.join('')}}}` : '0';
  cx.closeRoutine(routine);

  const awaited = sources.filter((source) => mayWait(source));
  const code = [
    `${mayWait(module) ? 'async' : ''}(${prefix},${prefix}exports,${prefix}load)=>{`,
    cx.isStrict ? "'use strict';" : '',
    declareLocals(
      sources.map((source) => holderOf(source, cx)),
      cx,
    ),
    `const ${routine.scopeVariable}=${cx.probe('module', start)},${prefix}find=${lookUp};`,
    hoisted,
    ...exports,
    ...sources.map((source) => `${read(source, null, cx)};`),
    ...awaited.map((source) => `await ${prefix}load.finished(${keyOf(source)});`),
    // Term 0 says that the top level stands in no statement, whatever is called from now on.
    `${rest}${cx.probe('at', end)};${cx.probe('begin', 0)};return ${prefix}find}`,
  ].join('\n');
  if (!cx.tables.ownsRealm) return code;
  // The rest parameter closes `arguments.callee`, by which the file could run itself with probes of its own.
  return isCommonJs ? `function(${COMMON_JS},...${prefix}rest){return ${code}}` : `()=>${code}`;
}

export const moduleRules: Rules = {
  ImportDeclaration: () => '',
  ExportAllDeclaration: () => '',
  ExportNamedDeclaration: ({ declaration }, cx) => (declaration ? cx.emit(declaration) : ''),

  ExportDefaultDeclaration(node, cx) {
    const { declaration } = node;
    if (withoutExport(node) !== node) return cx.emit(declaration);
    const step = declarationStep(node, cx, declaration);
    cx.names.set(declaration, 'default');
    let value: string;
    if (declaration.type === 'FunctionDeclaration') value = emitFunction(declaration, '', cx);
    else if (declaration.type === 'ClassDeclaration') value = emitClass(declaration, cx);
    else value = cx.operand(declaration);
    // Through a property, so that a function with no name is called `default`.
    return `${step}const ${cx.prefix}default={default:${value}}.default;`;
  },
};
