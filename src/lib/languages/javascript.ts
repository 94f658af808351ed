import type { LanguageDescription } from './description.ts';

const asWritten = (text: string): string => text;

export const javascript: LanguageDescription = {
  name: 'JavaScript',
  extensions: ['js', 'mjs', 'cjs'],
  engine: 'quickjs',
  values: {
    nothing: undefined,
    emptyIsFalse: false,
    scalar: (value) => (typeof value === 'bigint' ? `${value}n` : String(value)),
    brackets({ shape, typeName }) {
      if (typeName === 'Array') return ['[', ']'];
      if (typeName === 'Object') return ['{', '}'];
      return shape === 'array' ? [`${typeName} [`, ']'] : [`${typeName} {`, '}'];
    },
    keywordOf: () => 'function',
    link: { map: ' => ', record: ': ' },
  },
  spell: { name: asWritten, phrase: asWritten, file: asWritten },
  syntax: {
    comment: '//',
    endOfStatement: ';',
    indentsBlocks: false,
    mayRedefine: false,
    idleFunction: 'Function.prototype',
    testingNames: ['console', 'prompt', 'alert', 'assert', 'process', 'require', 'module'],
    call: (name, args) => `${name}(${args.map(({ source }) => source || 'undefined').join(', ')})`,
    printAll: (generator) => `console.log([...${generator}])`,
  },
  editor: { indent: '  ', symbols: "()[]{}=;+-<>'!&|*/%:`" },
};

export const typescript: LanguageDescription = {
  ...javascript,
  name: 'TypeScript',
  extensions: ['ts', 'mts', 'cts'],
};
