import { type GenericSchema, getDotPath, safeParse } from 'valibot';
import { formatRefusal } from './format-reasons.ts';

/** Stored data, as yet unchecked. */
export type Stored = Readonly<Record<string, unknown>>;

/** A kind of stored work. Its data is an object that carries `format` and `version`. */
export interface Format<T> {
  /** The `format` field, such as `stackbook-notebook`. */
  readonly name: string;
  /** What messages call it, such as `notebook`. */
  readonly noun: string;
  /** The version that is written. */
  readonly version: number;
  /** For each earlier version, the step that turns its data into the next version's. */
  readonly upgrades?: Readonly<Record<number, Upgrade>>;
  /** Checks the latest version's data; the envelope's two fields are checked before it. */
  readonly schema: GenericSchema<unknown, T>;
}

/**
 * A schema that checks as much of the old data as the step relies on, and transforms it. So damage
 * to an old file is named by its place in that file. Use `looseObject`, which keeps the rest.
 */
export type Upgrade = GenericSchema<unknown, Stored>;

const PREFIX = 'stackbook-';

export function withVersion<T extends object>(
  format: Pick<Format<unknown>, 'name' | 'version'>,
  data: T,
): { format: string; version: number } & T {
  return { format: format.name, version: format.version, ...data };
}

function parse<T>(noun: string, schema: GenericSchema<unknown, T>, data: unknown): T {
  const result = safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const place = getDotPath(issue) ?? '';
  throw formatRefusal('damaged', noun, place.slice(0, 200), issue.message.slice(0, 200));
}

/** Reads data of any version up to the format's own, and gives it as the latest. */
export function readVersioned<T>(format: Format<T>, stored: unknown): T {
  const { noun, upgrades = {} } = format;
  const { format: name, version } = (stored ?? {}) as Stored;
  if (name !== format.name) {
    const isOurs = typeof name === 'string' && name.startsWith(PREFIX);
    throw formatRefusal('otherFormat', noun, isOurs ? name.slice(PREFIX.length, 40) : '');
  }
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    throw formatRefusal('noVersion', noun);
  }
  if (version > format.version) throw formatRefusal('newer', noun, version, format.version);

  let data = stored;
  for (let from = version; from < format.version; from++) {
    if (!upgrades[from]) throw new Error(`${format.name} has no upgrade from version ${from}.`);
    data = { ...parse(noun, upgrades[from], data), format: name, version: from + 1 };
  }
  return parse(noun, format.schema, data);
}

/** Engines word a JSON error differently, but give either a line or an offset. */
function placeOfJsonError(text: string, error: unknown): [line?: number, column?: number] {
  const stated = /line (\d+) column (\d+)/.exec(String(error));
  if (stated) return [Number(stated[1]), Number(stated[2])];
  const offset = Number(/position (\d+)/.exec(String(error))?.[1] ?? Number.NaN);
  if (Number.isNaN(offset)) return [];
  const lines = text.slice(0, offset).split('\n');
  return [lines.length, lines[lines.length - 1].length + 1];
}

/** Reads the text of a saved file. */
export function readVersionedText<T>(format: Format<T>, text: string): T {
  if (text.trim() === '') throw formatRefusal('empty');
  if (!text.trimStart().startsWith('{')) return readVersioned(format, null);
  const json = text.replace(/^\uFEFF/, '');
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch (error) {
    throw formatRefusal('cutShort', format.noun, ...placeOfJsonError(json, error));
  }
  return readVersioned(format, data);
}
