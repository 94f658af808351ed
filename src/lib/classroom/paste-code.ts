import { fromTextCode, toTextCode } from '../common/text-code.ts';

// Between its two marks a paste code is letters and digits alone. So whatever a mail program or
// an editor adds (line breaks, "> ", dashes, tags) can be dropped, and it finds nothing to turn
// into italics or a smiley. `E` is the escape, which keeps `END` out of the body.
const START = 'STACKBOOKWORK';
const END = 'END';
const ESCAPES: Readonly<Record<string, string>> = { E: 'Ee', '-': 'Ed', _: 'Eu' };
const UNESCAPES = Object.fromEntries(Object.entries(ESCAPES).map(([from, to]) => [to, from]));
const LINE = /.{1,60}/g;

export function toPasteCode(data: unknown): string {
  const body = toTextCode(data).replace(/[E_-]/g, (character) => ESCAPES[character]);
  return ['STACKBOOK-WORK', ...(body.match(LINE) ?? []), END].join('\n');
}

function withoutMarkup(text: string): string {
  return text
    .replace(/<[^<>]*>/g, '')
    .replace(/&#(x[\da-f]{1,2}|\d{1,3});/gi, (_, code) => String.fromCharCode(Number(`0${code}`)))
    .replace(/&#?\w{1,10};/g, '');
}

/** The body of every paste code in a text or a page of HTML, whole or not. */
export function findPasteCodes(text: string): string[] {
  return withoutMarkup(text)
    .replace(/[^A-Za-z\d]/g, '')
    .split(START)
    .slice(1)
    .map((rest) => rest.split(END, 1)[0]);
}

export function fromPasteCode(body: string): unknown {
  const code = body.replace(/E[edu]/g, (pair) => UNESCAPES[pair]);
  return fromTextCode(code, 'code');
}
