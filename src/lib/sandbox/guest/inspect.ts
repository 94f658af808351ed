import {
  concat,
  getOwnPropertyDescriptor,
  is,
  isObject,
  toText,
} from '../../trace/recorder/intrinsics.ts';
import { kindOf, textOf, unwrap } from '../../trace/recorder/kinds.ts';
import { ARRAY, FUNCTION, type Kind, MAP, OPAQUE, SET } from '../../trace/recorder/shadow.ts';
import { enclose, inColumns, quote, quoteLines } from './layout.ts';

const MOST_ITEMS = 100;
const NO_PROTOTYPE = '[Object: null prototype]';

// These words are Node's own, and the guest has no `Intl`.
const plural = (count: number, word: string) => `${count} ${word}${count === 1 ? '' : 's'}`;

export function showScalar(value: unknown): string {
  if (typeof value === 'bigint') return concat('', value, 'n');
  return is(value, -0) ? '-0' : toText(value);
}

/** The options of Node's `util.inspect` that everyday programs use. */
export interface InspectOptions {
  readonly depth?: number | null;
  readonly maxArrayLength?: number | null;
  readonly breakLength?: number;
  readonly compact?: boolean | number;
  readonly sorted?: boolean;
  readonly customInspect?: boolean;
}

/** What an object holds that only the engine can see, such as a promise's result. */
export interface Contents {
  readonly brackets: readonly [start: string, end: string];
  entries(show: (value: unknown) => string): string[];
}

/** A host that can see such contents says so here. */
export const hidden: { contentsOf?: (object: object) => Contents | null } = {};

const CUSTOM = Symbol.for('nodejs.util.inspect.custom');

/** An object's own way of showing itself, found without running a getter. */
function customMethod(object: object): unknown {
  if (getOwnPropertyDescriptor(object, 'constructor')?.value?.prototype === object) return null;
  for (
    let owner = object, i = 0;
    owner && i < 20;
    owner = Object.getPrototypeOf(unwrap(owner)), i++
  ) {
    const method = getOwnPropertyDescriptor(unwrap(owner), CUSTOM);
    if (method) return method.value;
  }
  return null;
}

/** A value as Node's `console.log` shows it. It runs none of the program's getters. */
export function inspect(root: unknown, options: InspectOptions = {}): string {
  const { depth: deepest = 2, maxArrayLength = MOST_ITEMS, breakLength, compact = 3 } = options;
  const maxDepth = deepest ?? Infinity;
  const mostItems = maxArrayLength ?? Infinity;
  const sharedLevels = compact === true ? Infinity : Number(compact);
  const open: object[] = [];
  const circular: object[] = [];
  let latestDepth = 0;

  function show(value: unknown): string {
    if (typeof value === 'string') return quoteLines(value, open.length * 2, breakLength);
    if (!isObject(value)) return showScalar(value);
    const object = unwrap(value);
    const custom = options.customInspect !== false && customMethod(object);
    if (typeof custom === 'function') {
      const left = maxDepth - open.length;
      const given = { ...options, depth: left, stylize: toText };
      const shown = custom.call(value, left, given, inspect);
      const margin = `\n${'  '.repeat(open.length)}`;
      if (shown !== value)
        return isObject(shown) ? show(shown) : `${shown}`.replaceAll('\n', margin);
    }
    if (open.includes(object)) {
      if (!circular.includes(object)) circular.push(object);
      return `[Circular *${circular.indexOf(object) + 1}]`;
    }
    const kind = kindOf(object);
    const names = ownNames(object, kind);
    const contents = kind.shape === OPAQUE ? hidden.contentsOf?.(object) : null;
    const [start, end] = contents?.brackets ?? brackets(object, kind);
    const isLabel = kind.label !== null && !contents;
    if (names.length === 0 && !sizeOf(object, kind) && !contents) {
      return isLabel ? start : start + end;
    }
    const depth = open.length;
    if (depth > maxDepth)
      return Object.getPrototypeOf(object) ? `[${kind.typeName}]` : NO_PROTOTYPE;

    open.push(object);
    latestDepth = depth;
    const items = contents?.entries(show) ?? showItems(object, kind);
    const fields = names.map((name) => showField(object, name));
    if (options.sorted) fields.sort();
    if (options.sorted && kind.shape !== ARRAY) items.sort();
    const entries = [...items, ...fields];
    open.pop();
    if (entries.length === 0) return `${start}  ${end}`;
    const mark = circular.includes(object) ? `<ref *${circular.indexOf(object) + 1}> ` : '';
    let lines: readonly string[] = entries;
    if (kind.shape === ARRAY && entries.length > 6 && compact !== true && compact) {
      const cells = object as unknown[];
      const numeric = entries.every((_, i) => /^(number|bigint)$/.test(typeof cells[i]));
      const count = entries.length - (entries.length > mostItems ? 1 : 0);
      lines = inColumns(entries, count, depth * 2, numeric, breakLength);
    }
    const mayShareLine = lines === entries && latestDepth - depth < sharedLevels;
    const opening = mark + start + (isLabel ? ' {' : '');
    return enclose(opening, lines, end, depth * 2, mayShareLine, breakLength);
  }

  function showProperty(object: object, key: PropertyKey): string {
    const { get, set, value } = getOwnPropertyDescriptor(object, key) as PropertyDescriptor;
    if (get) return set ? '[Getter/Setter]' : '[Getter]';
    return set ? '[Setter]' : show(value);
  }

  function showField(object: object, key: string | symbol): string {
    let name = `[${toText(key)}]`;
    if (typeof key === 'string') name = /^[a-zA-Z_]\w*$/.test(key) ? key : quote(key);
    return `${name}: ${showProperty(object, key)}`;
  }

  function showItems(object: object, kind: Kind): string[] {
    const size = sizeOf(object, kind);
    const items: string[] = [];
    let shown = 0;
    if (kind.shape === ARRAY) {
      while (shown < size && items.length < mostItems) {
        const gap = gapAt(object, shown, size);
        items.push(gap ? `<${plural(gap, 'empty item')}>` : showProperty(object, shown));
        shown += gap || 1;
      }
    } else if (size > 0) {
      const { entries } = kind.shape === MAP ? Map.prototype : Set.prototype;
      for (const [key, value] of (entries as Map<unknown, unknown>['entries']).call(object)) {
        if (shown === mostItems) break;
        items.push(kind.shape === MAP ? `${show(key)} => ${show(value)}` : show(value));
        shown++;
      }
    }
    if (shown < size) items.push(`... ${plural(size - shown, 'more item')}`);
    return items;
  }

  return show(root);
}

/** How many holes in a row an array has from an index on. */
function gapAt(array: object, index: number, size: number): number {
  if (getOwnPropertyDescriptor(array, index)) return 0;
  const next = Object.keys(array).find((key) => Number(key) > index);
  return (next === undefined ? size : Number(next)) - index;
}

function sizeOf(object: object, { shape }: Kind): number {
  if (shape === ARRAY) return (object as unknown[]).length;
  return shape === MAP || shape === SET ? (object as Set<unknown>).size : 0;
}

function ownNames(object: object, { shape, typeName }: Kind): (string | symbol)[] {
  const hasCells = shape === ARRAY || typeName === 'String';
  // Listing a long array's keys, only to drop them, would cost its length at every print.
  if (hasCells && (object as unknown[]).length > 10 * MOST_ITEMS) return [];
  const isInLabel = (key: PropertyKey) =>
    object instanceof Error && (key === 'name' || key === 'message');
  return Reflect.ownKeys(object).filter(
    (key) =>
      !isInLabel(key) &&
      !(hasCells && typeof key === 'string' && /^(0|[1-9]\d*)$/.test(key)) &&
      getOwnPropertyDescriptor(object, key)?.enumerable,
  );
}

function brackets(object: object, kind: Kind): [start: string, end: string] {
  const { shape, typeName } = kind;
  if (shape === FUNCTION) return [describeFunction(object), '}'];
  if (shape === OPAQUE) {
    const label = kind.label?.(object) ?? '';
    return [object instanceof Error ? `[${label}]` : label, '}'];
  }
  const counted = `${typeName}(${sizeOf(object, kind)})`;
  if (shape === ARRAY) return [typeName === 'Array' ? '[' : `${counted} [`, ']'];
  if (shape === MAP || shape === SET) return [`${counted} {`, '}'];
  if (!Object.getPrototypeOf(object)) return [`${NO_PROTOTYPE} {`, '}'];
  const tag = textOf(object, Symbol.toStringTag);
  const isTagListed = getOwnPropertyDescriptor(object, Symbol.toStringTag)?.enumerable;
  if (tag && tag !== typeName && !isTagListed) return [`${typeName} [${tag}] {`, '}'];
  const isArguments = getOwnPropertyDescriptor(object, 'callee')?.enumerable === false;
  if (isArguments) return ['[Arguments] {', '}'];
  return [typeName === 'Object' ? '{' : `${typeName} {`, '}'];
}

function describeFunction(object: object): string {
  const name = textOf(object, 'name');
  const parent = Object.getPrototypeOf(object);
  if (/^class[\s{]/.test(Function.prototype.toString.call(object))) {
    const base = textOf(parent, 'name');
    return `[class ${name || '(anonymous)'}${base && ` extends ${base}`}]`;
  }
  return `[${textOf(parent, Symbol.toStringTag) || 'Function'}${name ? `: ${name}` : ' (anonymous)'}]`;
}
