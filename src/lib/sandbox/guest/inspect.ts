import {
  concat,
  getOwnPropertyDescriptor,
  is,
  isObject,
  toText,
} from '../../trace/recorder/intrinsics.ts';
import { kindOf, unwrap } from '../../trace/recorder/kinds.ts';
import { ARRAY, type Kind, MAP, OPAQUE } from '../../trace/recorder/shadow.ts';
import {
  brackets,
  classNameOf,
  customMethod,
  gapAt,
  MOST_ITEMS,
  NO_PROTOTYPE,
  ownNames,
  sizeOf,
} from './describe-object.ts';
import { enclose, inColumns, quote, quoteLines } from './layout.ts';
import { unpatched } from './unpatched.ts';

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
      return Object.getPrototypeOf(object) ? `[${classNameOf(object)}]` : NO_PROTOTYPE;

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

  return unpatched(() => show(root));
}
