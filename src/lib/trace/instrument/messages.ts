const NO_NETWORK =
  'A program here has no network. Put the data in a variable, or give it as input.';
const NO_FILES =
  'A program here has no files. Give the data as input, read it with `fs.readFileSync(0)`, and print with `console.log`.';
const JSON_IN_REACH = 'JSON is read only from the program’s own folder, or one below it.';
const NO_PAGE = 'A program here has no page. Ask with `prompt`, and print with `console.log`.';

/** What the tracer leaves out, and what to do instead. The first that matches speaks. */
const REASONS: readonly (readonly [features: RegExp, reason: string])[] = [
  [
    /^(eval|Function|vm)$/,
    'Code made from a string has no lines to show. Write it as an ordinary function.',
  ],
  [/^namespace$/, 'Put its contents at the top level, or in an object.'],
  [/^requestAnimationFrame$/, 'A program here has no screen to wait for. Use `setTimeout`.'],
  [/^(fetch|XMLHttpRequest|WebSocket|https?|http2|net|tls|dgram|dns)$/, NO_NETWORK],
  [/^fs\b/, NO_FILES],
  [/^(window|document|navigator|location)$/, NO_PAGE],
  [/^(local|session)Storage$/, 'Nothing is kept between runs. Use a `Map` or an object.'],
  [
    /^(child_process|cluster|worker_threads|Worker)$/,
    'A program here runs alone, on one thread. Call the function directly.',
  ],
  [/^URL(SearchParams)?$/, 'Take the address apart with `split` or a regular expression.'],
  [/^(AbortController|EventTarget)$/, 'Use an `EventEmitter`, from the module `events`.'],
  [/^decorators$/, 'Call the decorating function yourself, after the class.'],
  [/^os\./, 'A program here cannot see the machine. Put the value in a variable.'],
  [/^readline\./, 'Input comes a line at a time. Ask with `question`, or listen for `line`.'],
  [/^crypto$/, 'For chance, use `Math.random`; for a hash, write a function of your own.'],
  [
    /^(test|describe|it|expect)$/,
    'There is no test runner. Call the function, and check its result with `assert`.',
  ],
];
const OTHERWISE =
  'Of Node’s modules there are `assert`, `events`, `path`, `readline`, `timers` and `util`. Write what you need as a function.';

export const messages = {
  leftOut: (feature: string) => `\`${feature}\` is not supported`,
  whyLeftOut: (feature: string) =>
    `\`${feature}\` is not supported here. ${REASONS.find(([features]) => features.test(feature))?.[1] ?? OTHERWISE}`,
  noFile: (name: string) => `There is no file called '${name}'`,
  noFileHelp: (name: string, known: readonly string[]) =>
    (/^(\.|\/|stackbook\/)/.test(name)
      ? `There is no file called '${name}' to import. ${name.endsWith('.json') ? JSON_IN_REACH : 'Put its code in this program.'}`
      : `The package '${name}' is not installed, and none can be. Write what you need from it as a function.`) +
    (known.length > 0 ? ` You can import from: ${known.join(', ')}.` : ''),
  workedOutName: (name: string) =>
    `'${name}' was not found. Its name is worked out as the program runs, but files are gathered before it starts, from the paths written in it. If the file exists, write its path out whole, as in \`require('./lib/name.js')\`.${name.endsWith('.json') ? ` ${JSON_IN_REACH}` : ''}`,
  noSuchFile: (name: string) => `'${name}' cannot be read. ${NO_FILES}`,
  undeclared: (name: string) =>
    `\`${name}\` was never declared, so it became a global variable. That works here, but \`let ${name}\` or \`const ${name}\` is safer.`,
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
