import { counted } from '../common/counted.ts';

const items = (size: number): string => counted(size, 'item');

export const messages = {
  failedToStart: (reason: string) => `Python could not be started. ${reason}`,
  tooSlowToStart: 'It took too long.',
  sealed:
    'Python here cannot reach the page, the network, files or other programs. Remove this line, ' +
    'or run the program in Python on your own computer.',
  crashed: 'Python itself broke down while running this program. The next run starts afresh.',
  tooDeep: 'Stopped because the calls went too deep.',
  limitAtExit:
    'The program had reached its end, but code that runs as Python exits did not finish: a ' +
    'function given to `atexit`, a `__del__` or a timer. Its steps are not shown. Call it yourself to see them.',
  builtInRecursion:
    'The calls went too deep. Calls that pass through the likes of `sum`, `max` or ' +
    '`yield from` run out of room sooner than plain ones. A `for` loop in their place has more.',
};

export const notes = {
  files: 'A program here has no files, so `open` finds none and can make none.',
  terminal:
    'There is no terminal here for `os.system` to clear, colour or pause, so it does nothing.',
  threads:
    'Threads do not overlap here: each runs to its end as soon as it is started, and a timer when it is due. ' +
    'On your own computer, their steps may interleave.',
};

const ELSEWHERE = 'run the program in Python on your own computer';

/** What is left out, and what to do instead. */
export const refusals = {
  module: (name: string) =>
    `There is no module \`${name}\` here. If it is your own, put its file beside the program or ` +
    `paste its code in. If it is an outside package, ${ELSEWHERE}: only Python's own library is installed.`,
  package: (name: string, instead: string) =>
    `There is no module \`${name}\` here: only Python's own library is installed. ${instead}, or ${ELSEWHERE}.`,
  window: (name: string) =>
    `\`${name}\` needs a window or a screen of its own, and a program here has none. Draw with \`turtle\`, use \`print\` and \`input\`, or ${ELSEWHERE}.`,
  oneSystem: (name: string) =>
    `\`${name}\` belongs to one operating system, and is not here. Use \`print\` and \`input\`, or ${ELSEWHERE}.`,
  python2: (name: string, now: string) =>
    `\`${name}\` is from Python 2, and this is Python 3. Use \`${now}\`.`,
  files: (name: string) =>
    `A program here has no files, so it cannot use ${name}. Give the text as input and read ` +
    '`sys.stdin`, or keep it in an `io.StringIO`.',
  network: `A program here has no network. Put the data in the program or its input, or ${ELSEWHERE}.`,
  processes: `A program here cannot start processes, as \`subprocess\` and \`multiprocessing\` do. Call the function directly, or ${ELSEWHERE}.`,
  threadWaits:
    'This line would wait for ever: threads here run one at a time, each to its end, so nothing ' +
    'else can run while it waits. Check that a queue is not empty first, or start the thread that fills it earlier.',
  threadSleeps:
    'This thread sleeps, and Python would run the others meanwhile. Threads here cannot take turns, so ' +
    'the order of this run is not the real one. Call `join` straight after `start`, or use `asyncio` ' +
    `with \`await asyncio.sleep(…)\`, or ${ELSEWHERE}.`,
  resource: (name: string) =>
    `There is no \`resource.${name}\` here: only \`getrlimit\` and \`setrlimit\`, which change nothing. ` +
    `Remove this line, or ${ELSEWHERE}.`,
  tooLarge:
    'Python here is a 32-bit one, so a length, an index or a count can be at most 2,147,483,647. ' +
    'Work the number out instead: `stop - start` for the length of a `range`, and ' +
    '`random.randrange(start, stop)` to pick from one.',
  tasksWait:
    'Every task is waiting, and nothing is left that could wake one. Is a `set` or a `put` missing?',
  instead: {
    arrays: 'Use lists, with `math`, `random` and `statistics`',
    tables: 'Use lists and dicts, with `csv` and `statistics`',
    plots: 'Print the numbers or draw them with `turtle`',
    tests: 'Use `assert`, `unittest` or `doctest`',
    plainText: 'Use plain `print`',
  },
};

/** Mistakes, in a beginner's words. A name in backticks is the program's own. */
export const mistakes = {
  it: 'this value',
  syntax: (detail: string) => `Python cannot read this line: ${detail}.`,
  unclosed: (bracket: string) => `This \`${bracket}\` is opened but never closed.`,
  unopened: (bracket: string) => `This \`${bracket}\` closes a bracket that was never opened.`,
  unclosedText: 'This text has an opening quote but no closing one.',
  colon: 'This line needs a `:` at its end, to begin its block.',
  needsIndent: 'The line above ends with `:`, so this line must be indented further.',
  strayIndent: 'This line is indented, but the line above does not begin a block.',
  unevenIndent: 'This line does not line up with any block above it. Check its spaces.',
  tabs: 'The indentation mixes tabs and spaces. Use four spaces for each level.',
  curlyQuote: (quote: string) =>
    `\`${quote}\` is a curly quote. Python needs straight ones: ' or ".`,
  invisible: (code: string) =>
    `There is an invisible character here (${code}), as copying from a page can leave. Type it again as a space.`,
  await: '`await` works only inside an `async def`. Start that with `asyncio.run(main())`.',
  emptyList: (owner: string) => `${owner} is empty, so it has no cell to use.`,
  index: (owner: string, size: number, index: number) =>
    `${owner} has ${items(size)}, so its last index is ${size - 1}. There is no index ${index}.`,
  popEmpty: (owner: string) => `${owner} is empty, so there is nothing to pop.`,
  key: (owner: string, key: string) => `${owner} has no key ${key}. Check with \`in\` first.`,
  name: (name: string) =>
    `Nothing is called \`${name}\` here. Is it spelt right, and set before this line?`,
  suggestion: (name: string, other: string) =>
    `Nothing is called \`${name}\` here. Did you mean \`${other}\`?`,
  otherLanguage: (name: string, word: string) => `Python spells \`${name}\` as \`${word}\`.`,
  unbound: (name: string) =>
    `\`${name}\` has no value yet. A function that assigns to a name gets its own variable of ` +
    'that name, unless it says `global` or `nonlocal`.',
  none: (owner: string) => `${owner} is \`None\`. Did a function end without a \`return\`?`,
  push: 'A Python list has no `push`. Use `append`.',
  length: (owner: string) => `Python has no \`length\`. Use \`len(${owner})\`.`,
  attribute: (owner: string, type: string, name: string) =>
    `${owner} is of type \`${type}\`, which has no \`${name}\`.`,
  floatIndex: 'An index must be a whole number, and `/` always gives a float. Use `//` to divide.',
  textAndNumber: 'Text and a number cannot be added. Turn the number into text with `str(…)`.',
  missingArguments: (name: string, missing: string) =>
    `This call gives \`${name}\` no value for ${missing}.`,
  extraArguments: (name: string, given: string) =>
    `\`${name}\` cannot take as many as ${given} arguments.`,
  notCallable: (type: string) => `Only a function can be called, and this is of type \`${type}\`.`,
  unchangeable: (type: string) => `A \`${type}\` cannot be changed. Make a new one, or use a list.`,
  unhashable: 'A list cannot be a key or be in a set, since it can change. Use a tuple: `(x, y)`.',
  unpack: 'The names on the left and the values on the right differ in number.',
  zero: 'This line divides by zero.',
  assertion: 'The condition of this `assert` is false.',
  input:
    'The program asked for a line, but its input had ended. Give it another line, or catch ' +
    '`EOFError` to stop at the end.',
  relativeImport:
    'The file that is run belongs to no package, so its imports cannot start with a dot. Remove the dot.',
  ownRecursionLimit:
    'The calls went deeper than Python allows. Check the base case, or raise the limit with ' +
    '`sys.setrecursionlimit`.',
  exited: (message: string) => `The program ended itself, with a sign of failure: ${message}`,
  missingFunction: (name: string) => `The program must define a function called \`${name}\`.`,
  uncaught: (message: string) =>
    `The program stopped here, and nothing caught the error: ${message}`,
};
