import type { Kit } from '../guest/libraries.ts';
import { INTL_METHODS, type IntlReply, type IntlRequest } from './intl-protocol.ts';

type Type = IntlRequest['type'];
const WORD = /^[a-z\d ]*$/i;

function packed(arg: unknown): IntlRequest['args'][number] {
  if (typeof arg === 'bigint') return { kind: 'bigint', value: `${arg}` };
  if (typeof arg !== 'number' && !(arg instanceof Date)) return { kind: 'json', value: arg };
  return { kind: 'number', value: Object.is(arg, -0) ? '-0' : `${+arg}` };
}

/** English order for plain words, which is most sorting, without asking the host each time. */
function compareWords(a: string, b: string): number {
  const [first, second] = [a.toLowerCase(), b.toLowerCase()];
  if (first !== second) return first < second ? -1 : 1;
  // Small letters come before their capitals.
  return a === b ? 0 : a > b ? -1 : 1;
}

/** `Intl` and the `toLocale` methods, in US English and UTC unless the program says otherwise. */
export default function intl({ session, asModule, drawAs }: Kit) {
  function ask(type: Type, method: string, locales: unknown, options: unknown, args: unknown[]) {
    const request: IntlRequest = {
      type,
      method,
      locales: locales === undefined ? [] : [locales].flat().map(String),
      options: Object(options),
      args: args.map(packed),
    };
    const reply: IntlReply = JSON.parse(session.host.intl(JSON.stringify(request)));
    if ('error' in reply) throw new (reply.isRange ? RangeError : TypeError)(reply.error);
    return reply.value;
  }

  function createClass(type: Type) {
    // Not a class, as most of them may be called without `new`.
    function Formatter(locales?: unknown, options?: object): object {
      const formatter = Object.create((new.target ?? Formatter).prototype);
      const settings = { ...options };
      ask(type, 'resolvedOptions', locales, settings, []);
      // Bound, as `format` and `compare` are handed to `map` and `sort`.
      for (const method of INTL_METHODS[type]) {
        const value = (...args: unknown[]) => {
          const isNow = type === 'DateTimeFormat' && args[0] === undefined;
          return ask(type, method, locales, settings, isNow ? [new Date()] : args.slice(0, 2));
        };
        Object.defineProperty(formatter, method, { value, configurable: true });
      }
      return formatter;
    }
    drawAs(Formatter, type);
    return Formatter;
  }

  const dateMethod = (method: string) => (date: Date, locales: unknown, options: unknown) =>
    ask('DateTimeFormat', method, locales, options, [date]);
  const types = Object.keys(INTL_METHODS) as Type[];

  return {
    Intl: asModule('Intl', Object.fromEntries(types.map((type) => [type, createClass(type)]))),
    number: (value: number, locales: unknown, options: unknown) =>
      ask('NumberFormat', 'format', locales, options, [value.valueOf()]),
    dateAndTime: dateMethod('toLocaleString'),
    date: dateMethod('toLocaleDateString'),
    time: dateMethod('toLocaleTimeString'),
    compare(text: string, other: unknown, locales: unknown, options: unknown) {
      const [a, b] = [`${text}`, `${other}`];
      const isPlain = !locales && !options && WORD.test(a) && WORD.test(b);
      return isPlain ? compareWords(a, b) : ask('Collator', 'compare', locales, options, [a, b]);
    },
    list: (items: unknown[], locales: unknown, options: unknown) =>
      Array.from(items, (item) => Object(item ?? '').toLocaleString(locales, options)).join(),
  };
}
