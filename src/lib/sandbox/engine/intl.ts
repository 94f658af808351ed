// QuickJS has no `Intl`, so the guest borrows the host's. Only JSON crosses, the calls are pure,
// and nothing of the host's own language or time zone shows.
import { INTL_METHODS, type IntlReply, type IntlRequest } from '../library/intl-protocol.ts';

const LOCALE = 'en-US';
const MOST_KEPT = 50;
/** The host's memory is outside the sandbox's cap, so what it is asked must be small. */
const LONGEST_REQUEST = 100_000;
/** Making a formatter costs far more than using one. */
const formatters = new Map<string, object>();

function formatterFor({ type, locales, options }: IntlRequest): object {
  const key = JSON.stringify([type, locales, options]);
  if (formatters.size > MOST_KEPT) formatters.clear();
  const Formatter = Intl[type] as new (locales: string[], options: object) => object;
  const made =
    formatters.get(key) ?? new Formatter([...locales, LOCALE], { timeZone: 'UTC', ...options });
  formatters.set(key, made);
  return made;
}

function answer(request: IntlRequest): unknown {
  const { type, method, locales, options } = request;
  const args = request.args.map((arg) => {
    if (arg.kind === 'json') return arg.value;
    return arg.kind === 'number' ? Number(arg.value) : BigInt(`${arg.value}`);
  });
  if (
    method === 'toLocaleString' ||
    method === 'toLocaleDateString' ||
    method === 'toLocaleTimeString'
  ) {
    return new Date(Number(args[0]))[method]([...locales, LOCALE], { timeZone: 'UTC', ...options });
  }
  if (!Object.hasOwn(INTL_METHODS, type) || !INTL_METHODS[type].includes(method)) return undefined;
  const formatter = formatterFor(request);
  const result = Reflect.apply(Reflect.get(formatter, method), formatter, args);
  if (method === 'segment')
    return Array.from(result as Iterable<object>, (part) => ({ ...part, input: undefined }));
  return result;
}

export function callIntl(request: string): string {
  let reply: IntlReply;
  try {
    if (request.length > LONGEST_REQUEST) {
      throw new RangeError(`Intl takes at most ${LONGEST_REQUEST} characters at a time here`);
    }
    const value = answer(JSON.parse(request));
    // Some engines put a narrow space before AM and PM, and Node does not.
    return JSON.stringify({ value }).replace(/\u202f(?=[AP]M)/g, ' ');
  } catch (error) {
    reply = { error: (error as Error).message, isRange: error instanceof RangeError };
  }
  return JSON.stringify(reply);
}
