import type { Argument, LanguageDescription, ObjectKind } from './description.ts';

const KEYWORDS: ReadonlyMap<string, string> = new Map([
  ['true', 'True'],
  ['false', 'False'],
  ['null', 'None'],
  ['undefined', 'None'],
  ['from', 'source'],
  ['to', 'target'],
]);

/** What the Python twins call a TypeScript name: `moveTower` is `move_tower`. */
function spellName(name: string): string {
  if (!/^[a-z]/.test(name)) return name;
  return KEYWORDS.get(name) ?? name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

/** A short phrase of TypeScript as the Python twins spell it. Quoted text is left alone. */
function spellPhrase(code: string): string {
  return code
    .replace(/\b([\w.]+)\.length\b/g, 'len($1)')
    .replace(/\.push\(/g, '.append(')
    .replace(/'[^']*'|"[^"]*"|[A-Za-z_]\w*/g, spellName)
    .replace(/([=!])==/g, '$1=')
    .replace(/&&/g, 'and')
    .replace(/\|\|/g, 'or');
}

function brackets({ shape, typeName, size }: ObjectKind): [string, string] {
  if (typeName === 'list') return ['[', ']'];
  if (typeName === 'tuple') return ['(', size === 1 ? ',)' : ')'];
  if (typeName === 'dict' || (typeName === 'set' && size > 0)) return ['{', '}'];
  if (shape === 'record' || size === 0) return [`${typeName}(`, ')'];
  return shape === 'array' ? [`${typeName}([`, '])'] : [`${typeName}({`, '})'];
}

/** Once one argument is left out, those after it must be named. */
function call(name: string, args: readonly Argument[]): string {
  const written = args.flatMap(({ parameter, source, mustBeNamed }, position) => {
    if (source === '') return [];
    const isNamed = mustBeNamed || args.slice(0, position).some((arg) => arg.source === '');
    return [isNamed && !parameter.startsWith('*') ? `${parameter}=${source}` : source];
  });
  return `${name}(${written.join(', ')})`;
}

export const python: LanguageDescription = {
  name: 'Python',
  extensions: ['py'],
  engine: 'pyodide',
  values: {
    nothing: null,
    emptyIsFalse: true,
    scalar(value) {
      if (typeof value === 'boolean') return value ? 'True' : 'False';
      return String(value ?? 'None')
        .replace('Infinity', 'inf')
        .replace('NaN', 'nan');
    },
    brackets,
    keywordOf: ({ typeName }) => (typeName === 'class' ? 'class' : 'def'),
    link: { map: ': ', record: '=' },
  },
  spell: {
    name: spellName,
    phrase: spellPhrase,
    file: (path) =>
      path.replace(/[^/]+(?=\.ts$)/, (base) => base.replaceAll('-', '_')).replace(/\.ts$/, '.py'),
  },
  syntax: {
    comment: '#',
    endOfStatement: '',
    indentsBlocks: true,
    mayRedefine: true,
    idleFunction: '(lambda *_, **__: None)',
    testingNames: ['print', 'input', 'assert', 'exit', 'quit', '__name__'],
    call,
    printAll: (generator) => `print(list(${generator}))`,
  },
  editor: { indent: '    ', symbols: '()[]:=_+-<>"{}#*/!%' },
};
