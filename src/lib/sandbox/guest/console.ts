import { concat, isObject, toText } from '../../trace/recorder/intrinsics.ts';
import { errorText } from '../../trace/recorder/kinds.ts';
import { type InspectOptions, inspect, showScalar } from './inspect.ts';
import { drawTable } from './layout.ts';
import { unpatched } from './unpatched.ts';

const NativeError = Error;

/** Scalars are printed without any built-in that the program could have patched. */
function plain(value: unknown): string {
  if (!isObject(value)) return showScalar(value);
  return value instanceof NativeError ? errorText(value) : inspect(value);
}

const hasOwnText = (object: object): boolean =>
  typeof object.toString === 'function' &&
  !Function.prototype.toString.call(object.toString).includes('[native code]');

const numeric = (value: unknown, read: (value: string) => number): string =>
  showScalar(typeof value === 'symbol' ? Number.NaN : read(value as string));

const FORMATS: Record<string, (value: unknown) => string> = {
  s(value) {
    if (!isObject(value)) return showScalar(value);
    return typeof value === 'function' || hasOwnText(value)
      ? toText(value)
      : inspect(value, { depth: 0 });
  },
  d: (value) => (typeof value === 'bigint' ? `${value}n` : numeric(value, Number)),
  i: (value) => (typeof value === 'bigint' ? `${value}n` : numeric(value, Number.parseInt)),
  f: (value) => numeric(value, Number.parseFloat),
  j: (value) => toText(JSON.stringify(value)),
  o: (value) => inspect(value, { depth: 4 }),
  O: (value) => inspect(value),
  c: () => '',
};

function hasPercent(text: string): boolean {
  for (let i = 0; i < text.length; i++) if (text[i] === '%') return true;
  return false;
}

export function format(args: readonly unknown[]): string {
  if (args.length === 0) return '';
  const first = args[0];
  let next = 1;
  let text = plain(first);
  if (typeof first === 'string' && args.length > 1 && hasPercent(first)) {
    text = first.replace(/%([sdifjoOc%])/g, (whole, letter: string) => {
      if (letter === '%') return '%';
      return next < args.length ? FORMATS[letter](args[next++]) : whole;
    });
  }
  while (next < args.length) text = concat(text, ' ', plain(args[next++]));
  return text;
}

function table(data: object, only?: readonly string[]): string {
  const cell = (value: unknown) => {
    const isLarge = isObject(value) && !Array.isArray(value) && Object.keys(value).length > 2;
    return inspect(value, { depth: isLarge ? -1 : 0, maxArrayLength: 3, breakLength: Infinity });
  };
  if (data instanceof Map || data instanceof Set) {
    const isMap = data instanceof Map;
    const rows = [...data.entries()].map((pair, i) => [
      `${i}`,
      ...pair.slice(isMap ? 0 : 1).map(cell),
    ]);
    return drawTable([['(iteration index)', ...(isMap ? ['Key'] : []), 'Values'], ...rows]);
  }
  const rows = Object.entries(data);
  const names =
    only ?? Object.keys(Object.assign({}, ...rows.map(([, row]) => row).filter(isObject)));
  const hasScalars = !only && rows.some(([, row]) => !isObject(row));
  const body = rows.map(([index, row]) => [
    index,
    ...names.map((name) =>
      isObject(row) && Object.hasOwn(row, name) ? cell(Reflect.get(row, name)) : '',
    ),
    ...(hasScalars ? [isObject(row) ? '' : cell(row)] : []),
  ]);
  return drawTable([['(index)', ...names, ...(hasScalars ? ['Values'] : [])], ...body]);
}

const duration = (milliseconds: number): string =>
  milliseconds < 1000 ? `${+milliseconds.toFixed(3)}ms` : `${(milliseconds / 1000).toFixed(3)}s`;

/** Node's `console`, with every stream going to one output. `now` reads a virtual clock. */
export function createConsole(write: (text: string) => void, now = () => 0) {
  const starts = new Map<string, number>();
  const counts = new Map<string, number>();
  let margin = '';

  function log(...args: unknown[]): void {
    const text = format(args);
    write(concat(margin ? text.replace(/^/gm, margin) : text, '\n'));
  }

  function group(...label: unknown[]): void {
    if (label.length > 0) log(...label);
    margin += '  ';
  }

  function timeLog(label = 'default', ...rest: unknown[]): void {
    const start = starts.get(`${label}`);
    if (start !== undefined) log('%s: %s', label, duration(now() - start), ...rest);
  }

  return {
    log,
    info: log,
    debug: log,
    warn: log,
    error: log,
    group,
    groupCollapsed: group,
    groupEnd() {
      margin = margin.slice(2);
    },
    dir(value: unknown, options?: InspectOptions) {
      log(inspect(value, { customInspect: false, ...options }));
    },
    table(data: unknown, only?: readonly string[]) {
      log(typeof data === 'object' && data ? unpatched(() => table(data, only)) : data);
    },
    assert(holds: unknown, ...args: unknown[]) {
      if (!holds) log(args.length > 0 ? `Assertion failed: ${format(args)}` : 'Assertion failed');
    },
    count(label = 'default') {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(`${label}: ${counts.get(label)}`);
    },
    countReset(label = 'default') {
      counts.delete(label);
    },
    trace(...args: unknown[]) {
      log(args.length > 0 ? `Trace: ${format(args)}` : 'Trace');
    },
    time(label = 'default') {
      if (!starts.has(`${label}`)) starts.set(`${label}`, now());
    },
    timeLog,
    timeEnd(label = 'default') {
      timeLog(label);
      starts.delete(`${label}`);
    },
    clear() {},
  };
}
