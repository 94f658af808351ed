const SPACE = /[ \t\r\n]*/y;
const NUMBER = /-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?/y;
// biome-ignore lint/suspicious/noControlCharactersInRegex: JSON forbids them in a string.
const STRING_BODY = /"([^"\\\0-\x1f]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*/y;
const WORDS = ['true', 'false', 'null'];
/** How much is quoted on each side of an unexpected character. */
const CONTEXT = 10;

class Fault extends Error {}

/** What Node says is wrong with a text that is not JSON; null if it is JSON. */
function findFault(text: string): string | null {
  let at = 0;

  function take(pattern: RegExp): boolean {
    pattern.lastIndex = at;
    const isThere = pattern.test(text);
    if (isThere) at = pattern.lastIndex;
    return isThere;
  }

  function next(): string | undefined {
    take(SPACE);
    return text[at];
  }

  function fail(words: string): never {
    throw new Fault(`${words} JSON at position ${at}`);
  }

  function unexpected(): never {
    if (at >= text.length) throw new Fault('Unexpected end of JSON input');
    if (text[at] === '"') fail('Unexpected string in');
    if (/[\d-]/.test(text[at])) fail('Unexpected number in');
    const isShort = text.length <= 2 * CONTEXT;
    const [cutsStart, cutsEnd] = [
      !isShort && at >= CONTEXT,
      !isShort && at < text.length - CONTEXT,
    ];
    const quoted = text.slice(cutsStart ? at - CONTEXT : 0, cutsEnd ? at + CONTEXT : undefined);
    throw new Fault(
      `Unexpected token '${text[at]}', ${cutsStart ? '...' : ''}"${quoted}"${cutsEnd ? '...' : ''} is not valid JSON`,
    );
  }

  function string(): void {
    take(STRING_BODY);
    if (text[at] === '\\' && ++at) fail('Bad escaped character in');
    if (at >= text.length) fail('Unterminated string in');
    if (text[at] !== '"') fail('Bad control character in string literal in');
    at++;
  }

  function field(isFirst: boolean): void {
    if (next() !== '"')
      fail(
        isFirst ? "Expected property name or '}' in" : 'Expected double-quoted property name in',
      );
    string();
    if (next() !== ':') (isFirst ? fail : unexpected)("Expected ':' after property name in");
    at++;
    value();
  }

  function list(end: string, item: (isFirst: boolean) => void, noun: string): void {
    at++;
    if (next() !== end) {
      item(true);
      while (next() === ',' && ++at) item(false);
      if (next() !== end) fail(`Expected ',' or '${end}' after ${noun} in`);
    }
    at++;
  }

  function value(): void {
    const first = next();
    const word = WORDS.find(([letter]) => letter === first);
    if (first === '{') list('}', field, 'property value');
    else if (first === '[') list(']', value, 'array element');
    else if (first === '"') string();
    else if (word) for (const letter of word) at = text[at] === letter ? at + 1 : unexpected();
    else if (!take(NUMBER)) unexpected();
  }

  if (/^(undefined|NaN|Infinity|\[object Object\])$/.test(text))
    return `"${text}" is not valid JSON`;
  try {
    value();
    if (next() !== undefined) fail('Unexpected non-whitespace character after');
    return null;
  } catch (error) {
    if (error instanceof Fault) return error.message;
    throw error;
  }
}

export default () => findFault;
