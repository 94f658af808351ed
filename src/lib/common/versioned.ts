import { type GenericSchema, getDotPath, safeParse } from 'valibot';
import { InputError } from './input-error.ts';

/** A kind of stored work. Its data is an object that carries `format` and `version`. */
export interface Format<T> {
  /** The `format` field, such as `stackbook-notebook`. */
  readonly name: string;
  /** What messages call it, such as `notebook`. */
  readonly noun: string;
  readonly version: number;
  /** Checks the data; the envelope's two fields are checked before it. */
  readonly schema: GenericSchema<unknown, T>;
}

const PREFIX = 'stackbook-';

export function withVersion<T extends object>(
  format: Pick<Format<unknown>, 'name' | 'version'>,
  data: T,
): { format: string; version: number } & T {
  return { format: format.name, version: format.version, ...data };
}

export function readVersioned<T>(format: Format<T>, data: unknown): T {
  const { format: name, version } = (data ?? {}) as { format?: unknown; version?: unknown };
  if (name !== format.name) {
    const other = typeof name === 'string' && name.startsWith(PREFIX);
    const hint = other ? ` It is a Stackbook ${name.slice(PREFIX.length, 40)}.` : '';
    throw new InputError(`This is not a Stackbook ${format.noun}.${hint}`);
  }
  if (typeof version === 'number' && version > format.version) {
    throw new InputError(
      `This ${format.noun} is version ${version}, from a newer Stackbook. ` +
        `This one reads version ${format.version}: open it on the site that made it.`,
    );
  }
  if (version !== format.version) {
    throw new InputError(`This ${format.noun} is damaged: its version is missing or unknown.`);
  }
  const result = safeParse(format.schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const place = getDotPath(issue);
  const cause = issue.message.slice(0, 200);
  throw new InputError(`This ${format.noun} is damaged${place ? ` at ${place}` : ''}: ${cause}`);
}

/** Engines word a JSON error differently, but give either a line or an offset. */
function placeOfJsonError(text: string, error: unknown): string {
  const stated = /line (\d+) column (\d+)/.exec(String(error));
  if (stated) return `line ${stated[1]}, column ${stated[2]}`;
  const offset = Number(/position (\d+)/.exec(String(error))?.[1] ?? Number.NaN);
  if (Number.isNaN(offset)) return '';
  const lines = text.slice(0, offset).split('\n');
  return `line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
}

/** Reads the text of a saved file. */
export function readVersionedText<T>(format: Format<T>, text: string): T {
  if (text.trim() === '') throw new InputError('This file is empty.');
  if (!text.trimStart().startsWith('{')) return readVersioned(format, null);
  const json = text.replace(/^\uFEFF/, '');
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch (error) {
    const place = placeOfJsonError(json, error);
    throw new InputError(`This ${format.noun} was cut short or damaged${place && ` at ${place}`}.`);
  }
  return readVersioned(format, data);
}
