import { LANGUAGES } from '../languages/languages.ts';
import type { Problem } from '../trace/run.ts';
import { explainMissingModule } from './explain-missing-module.ts';
import { mistakes, refusals } from './messages.ts';
import type { Failure } from './read-report.ts';

interface Facts extends Failure {
  /** What was indexed or asked for an attribute, ready to stand in a sentence. */
  readonly subject: string;
}

/** A pattern for Python's message, and the words for it, given the pattern's groups. */
type Rule = readonly [RegExp, (facts: Facts, ...groups: string[]) => string];

const SYNTAX_RULES: readonly Rule[] = [
  [/'await' outside|'async \w+' outside/, () => mistakes.await],
  [/Missing parentheses in call to 'print'/, () => refusals.python2('print x', 'print(x)')],
  [/'(.)' was never closed/, (_, bracket) => mistakes.unclosed(bracket)],
  [/unmatched '(.)'/, (_, bracket) => mistakes.unopened(bracket)],
  [/unterminated .*string/, () => mistakes.unclosedText],
  [/expected ':'/, () => mistakes.colon],
  [/expected an indented block/, () => mistakes.needsIndent],
  [/unexpected indent/, () => mistakes.strayIndent],
  [/unindent does not match/, () => mistakes.unevenIndent],
  [/^TabError/, () => mistakes.tabs],
  [/non-printable character (U\+\w+)/, (_, code) => mistakes.invisible(code)],
  [/invalid character '([‘’“”])'/, (_, quote) => mistakes.curlyQuote(quote)],
  [/: (.*?)[.?]?$/s, (_, detail) => mistakes.syntax(detail)],
];

function explainIndex({ subject, size, index, message }: Facts): string {
  if (size === undefined || index === undefined) return mistakes.uncaught(message);
  return size === 0 ? mistakes.emptyList(subject) : mistakes.index(subject, size, index);
}

const RULES: readonly Rule[] = [
  [/MissingFunction: (.*)/, (_, name) => mistakes.missingFunction(name)],
  [/^(?:Index|Key)Error: '?pop from (?:an )?empty/, ({ subject }) => mistakes.popEmpty(subject)],
  [/^IndexError/, explainIndex],
  [/^KeyError: (.*)/, ({ subject }, key) => mistakes.key(subject, key)],
  [
    /^NameError: name '(true|false|null|undefined)'/,
    (_, name) => mistakes.otherLanguage(name, LANGUAGES.python.spell.name(name)),
  ],
  [/^NameError: name 'raw_input'/, () => refusals.python2('raw_input', 'input')],
  [/^NameError: name 'xrange'/, () => refusals.python2('xrange', 'range')],
  [
    /^NameError: name '(.*?)'.*Did you mean: '(.*?)'/,
    (_, name, other) => mistakes.suggestion(name, other),
  ],
  [/^NameError: name '(.*?)'/, (_, name) => mistakes.name(name)],
  [/^UnboundLocalError: .*?'(.*?)'/, (_, name) => mistakes.unbound(name)],
  [/^(?:Type|Attribute)Error: 'NoneType' object/, ({ subject }) => mistakes.none(subject)],
  [/^TypeError: .*NoneType/, () => mistakes.none(mistakes.it)],
  [/^AttributeError: 'list' object has no attribute 'push'/, () => mistakes.push],
  [
    /^AttributeError: '(?:list|str|tuple)' .*'length'/,
    ({ owner }) => mistakes.length(owner ?? '…'),
  ],
  [
    /^AttributeError: '(.*?)' object has no attribute '(.*?)'/,
    ({ subject }, type, name) => mistakes.attribute(subject, type, name),
  ],
  [/^TypeError: .*indices must be integers.*float/, () => mistakes.floatIndex],
  [
    /^TypeError: (?:can only concatenate str \(not "(?:int|float)|.*\+: '(?:int|float)' and 'str')/,
    () => mistakes.textAndNumber,
  ],
  [
    /^TypeError: .*?(\w+)\(\) missing \d+ required .*?: (.*)/,
    (_, name, missing) => mistakes.missingArguments(name, missing.replaceAll("'", '`')),
  ],
  [
    /^TypeError: .*?(\w+)\(\) takes .* but (\d+) were given/,
    (_, name, given) => mistakes.extraArguments(name, given),
  ],
  [/^TypeError: '(.*?)' object is not callable/, (_, type) => mistakes.notCallable(type)],
  [
    /^TypeError: '(tuple|str)' object does not support item/,
    (_, type) => mistakes.unchangeable(type),
  ],
  [/^TypeError: .*unhashable type: 'list'/, () => mistakes.unhashable],
  [/^ValueError: .* values to unpack/, () => mistakes.unpack],
  [/^ZeroDivisionError/, () => mistakes.zero],
  [/^AssertionError/, () => mistakes.assertion],
  [/^EOFError/, () => mistakes.input],
  [/^ModuleNotFoundError: .*?'(.*?)'/, (_, name) => explainMissingModule(name)],
  [/^ImportError: attempted relative import with no known/, () => mistakes.relativeImport],
  [/^SystemExit/, ({ message }) => mistakes.exited(message)],
  [/^RecursionError/, () => mistakes.ownRecursionLimit],
  [/ThreadWouldWait/, () => refusals.threadWaits],
  [/^ThreadsOverlap/, () => refusals.threadSleeps],
  [/^OverflowError: .*(?:C ssize_t|index-sized integer)/, () => refusals.tooLarge],
  [/^AttributeError: module 'resource' .*? '(\w+)'/, (_, name) => refusals.resource(name)],
  [/^ImportError: .*'(\w+)' from 'resource' \(unknown/, (_, name) => refusals.resource(name)],
  [/WaitsForEver/, () => refusals.tasksWait],
  [/^(?:Permission|FileNotFound)Error: \[.*: '(.*)'/, (_, name) => refusals.files(`\`${name}\``)],
];

/** The library's modules that reach outside, whose errors do not say so. */
const OUTSIDE: readonly (readonly [modules: RegExp, words: string])[] = [
  [/^(?:socket|socketserver|ssl|http|urllib|ftplib|smtplib)$/, refusals.network],
  [/^(?:subprocess|multiprocessing)$/, refusals.processes],
  [/^tempfile$/, refusals.files('`tempfile`')],
];

function explain(failure: Failure): string {
  const outside = OUTSIDE.find(([modules]) => failure.through?.some((name) => modules.test(name)));
  if (outside) return outside[1];
  const facts = { ...failure, subject: failure.owner ? `\`${failure.owner}\`` : mistakes.it };
  for (const [pattern, words] of failure.type === 'SyntaxError' ? SYNTAX_RULES : RULES) {
    const match = pattern.exec(failure.message);
    if (match) return words(facts, ...match.slice(1)).replace(/^t/, 'T');
  }
  return mistakes.uncaught(failure.message);
}

export function explainFailure(failure: Failure): Problem {
  const { message, step, position = null } = failure;
  return { message, explanation: explain(failure), position, step };
}
