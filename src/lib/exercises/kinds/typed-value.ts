import { LANGUAGES, type Language } from '../../languages/languages.ts';
import { straighten } from '../building/plain.ts';

const LONGEST = 200;
const TOKEN = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[()[\]{},:]|[^\s()[\]{},:]+/g;
const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };
const WORDS = ['True', 'False', 'None'];

const isQuoted = (token: string): boolean => /^(["']).*\1$/.test(token);
const unquoted = (token: string): string => token.slice(1, -1).replace(/\\(["'\\])/g, '$1');

function tidy(token: string): string {
  if (isQuoted(token)) return JSON.stringify(unquoted(token));
  if (/^[-+]?\d{1,15}(\.\d*)?$/.test(token)) return String(Number(token));
  return token;
}

/** The items up to a closing bracket. Those in braces are sorted, as their order does not count. */
function itemsUpTo(closer: string, tokens: string[]): string {
  const items = [''];
  for (let token = tokens.shift(); token && token !== closer; token = tokens.shift()) {
    const last = items.length - 1;
    if (token === ',') items.push('');
    else if (token === ':') items[last] = `${items[last].replace(/^[A-Za-z_]\w*$/, '"$&"')}: `;
    else if (!Object.hasOwn(CLOSERS, token)) items[last] += tidy(token);
    else items[last] += token + itemsUpTo(CLOSERS[token], tokens) + CLOSERS[token];
  }
  const filled = items.filter(Boolean);
  return (closer === '}' ? filled.sort() : filled).join(', ');
}

/**
 * A value in one form, however it was spaced and quoted; null where nothing was typed. Text that
 * stands alone needs no quotes.
 */
export function readValue(answer: unknown): string | null {
  if (typeof answer !== 'string' || answer.length > LONGEST) return null;
  const text = straighten(answer).trim();
  const tokens = text.match(TOKEN) ?? [];
  if (tokens.length === 0) return null;
  if (tokens.length === 1 && isQuoted(text)) return readValue(unquoted(text)) ?? '""';
  const word = WORDS.find((one) => one.toLowerCase() === text.toLowerCase());
  if (word) return word.toLowerCase();
  const count = (pattern: RegExp): number => tokens.filter((token) => pattern.test(token)).length;
  const isNested = /[)\]}]$/.test(text) && count(/^[([{]$/) === count(/^[)\]}]$/);
  return isNested || tokens.length === 1 ? itemsUpTo('', [...tokens]) : text.replace(/\s+/g, ' ');
}

/** What `readValue` gave, as a language writes it. */
export function showValue(value: string, language: Language): string {
  if (value === 'none') return 'None';
  const isTruth = value === 'true' || value === 'false';
  return isTruth ? LANGUAGES[language].values.scalar(value === 'true') : value;
}
