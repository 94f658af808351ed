import { InputError } from '../common/input-error.ts';
import { PROGRESS_FORMAT, PROGRESS_VERSION, type Progress } from './progress.ts';

// Every page reads progress, so this is a few guards and not a schema library.
type Guard = (value: unknown) => boolean;

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const text: Guard = (value) => typeof value === 'string';
const count: Guard = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

function optional(guard: Guard): Guard {
  return (value) => value === undefined || guard(value);
}

function shape(guards: Record<string, Guard>): Guard {
  return (value) =>
    isObject(value) && Object.entries(guards).every(([key, guard]) => guard(value[key]));
}

const stamped = shape({ text, at: count });
const attempt = shape({
  seed: text,
  language: (value) => value === 'typescript' || value === 'python',
  answer: (value) => value !== undefined,
  score: (value) => typeof value === 'number' && value >= 0 && value <= 1,
  misconception: optional(text),
  at: count,
});
const work = shape({
  seed: text,
  drafts: isObject,
  hints: count,
  misses: count,
  passed: (value) => typeof value === 'boolean',
  at: count,
});
const exercise = shape({
  work: optional(work),
  attempts: count,
  first: optional(attempt),
  best: optional(attempt),
});

/** Such as `__proto__`, which a look-up would find on any object. */
const isBuiltIn = (name: string): boolean => name in {};

function damagedPart(data: Record<string, unknown>): string | undefined {
  const { exercises, edits, lastLesson } = data;
  if (!isObject(exercises)) return 'exercises';
  if (!isObject(edits)) return 'edits';
  if (!optional(stamped)(lastLesson)) return 'lastLesson';
  return (
    Object.keys(exercises).find((id) => isBuiltIn(id) || !exercise(exercises[id])) ??
    Object.keys(edits).find((name) => isBuiltIn(name) || !stamped(edits[name]))
  );
}

/** Throws `InputError` for anything but progress that this version can read. */
export function parseProgress(data: unknown): Progress {
  if (!isObject(data) || data.format !== PROGRESS_FORMAT) {
    throw new InputError('This is not a Stackbook progress file.');
  }
  if (data.version !== PROGRESS_VERSION) {
    throw new InputError('This progress was saved by another version of Stackbook.');
  }
  const part = damagedPart(data);
  if (part !== undefined) {
    throw new InputError(`This progress is damaged at "${part.slice(0, 80)}".`);
  }
  return data as unknown as Progress;
}
