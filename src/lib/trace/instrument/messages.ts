const ONE_AT_A_TIME = 'A trace follows one thing at a time, so nothing here can wait for later.';

/** What the tracer leaves out of the language, and why. */
const LEFT_OUT = {
  async: `${ONE_AT_A_TIME} Take out \`async\` and \`await\`.`,
  await: `${ONE_AT_A_TIME} Take out \`async\` and \`await\`.`,
  Promise: `${ONE_AT_A_TIME} In place of async code, call the function and use its result.`,
  timer: `${ONE_AT_A_TIME} Call the function directly.`,
  eval: 'Code made from a string has no lines to show. Write it as an ordinary function.',
  namespace: 'Put its contents at the top level, or in an object.',
  'import()': 'Use an `import` line at the top of the file.',
  'import.meta': 'A program here has no address.',
  require: 'There are no packages here. To use another file, write an `import` line.',
};

const REASONS: Record<string, string> = {
  ...LEFT_OUT,
  Function: LEFT_OUT.eval,
  setTimeout: LEFT_OUT.timer,
  setInterval: LEFT_OUT.timer,
  setImmediate: LEFT_OUT.timer,
  queueMicrotask: LEFT_OUT.timer,
  requestAnimationFrame: LEFT_OUT.timer,
};

export const messages = {
  leftOut: (feature: string) => `\`${feature}\` is not supported`,
  whyLeftOut: (feature: string) => `\`${feature}\` is not supported here. ${REASONS[feature]}`,
  noFile: (name: string) => `There is no file called '${name}'`,
  noFileHelp: (name: string, known: readonly string[]) =>
    `There is no file called '${name}' to import. ${
      known.length > 0 ? `You can import from: ${known.join(', ')}.` : 'No packages are installed.'
    }`,
  noExport: (name: string, from: string) => `'${from}' does not export \`${name}\``,
  noExportHelp: (name: string, from: string, known: readonly string[]) =>
    `'${from}' does not export \`${name}\`. It exports ${known.join(', ') || 'nothing'}.`,
  tooDeep: 'The program is nested too deeply to read. Split its longest expression into parts.',

  curlyQuote: (quote: string, straight: string) =>
    `${quote} is a curly quote, which phones and word processors put in. Code needs a straight one: ${straight}.`,
  lookalike: (found: string, wanted: string) =>
    `${found} looks like ${wanted} but is a different character. Type ${wanted} in its place.`,
  strayCharacter: (code: string) =>
    `There is a character here (U+${code}) that code cannot hold. It may be invisible: type this part again.`,
  hashComment: 'A comment starts with `//` in JavaScript, not with `#`.',
  unclosed: (bracket: string, line: number, closer: string) =>
    `The \`${bracket}\` on line ${line} is never closed: a \`${closer}\` is missing.`,
  unopened: (bracket: string) => `This \`${bracket}\` has nothing to close. Is it one too many?`,
  unclosedString: 'This string has no closing quote on its line.',
  unclosedTemplate: 'This text starts with a backtick that is never closed.',
  unclosedComment: 'This comment starts with `/*` but never ends with `*/`.',
  declaredTwice: (name: string) =>
    `\`${name}\` is declared twice. To give it a new value, leave out \`let\` or \`const\`.`,
  strayReturn: '`return` only works inside a function. Is there a `}` too many above it?',
  notAssignable: 'The left of `=` must be a variable or a cell. To compare two values, use `===`.',
  otherLanguage: (word: string, wanted: string) =>
    `\`${word}\` is not a word of JavaScript. Use ${wanted}.`,
  reserved: (word: string) =>
    `JavaScript keeps the word \`${word}\` for itself. Pick another name.`,
  endsEarly: 'The program ends in the middle of something.',
  unexpected: (text: string) =>
    `JavaScript did not expect \`${text}\` here. Look just before it for something missing, such as a comma, a bracket or an operator.`,
};
