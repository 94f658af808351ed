import * as v from 'valibot';
import { safeFileName } from '../../common/file-name.ts';
import { InputError, messageOf } from '../../common/input-error.ts';
import {
  type Format,
  readVersioned,
  readVersionedText,
  withVersion,
} from '../../common/versioned.ts';
import { type Gradebook, gradebookFormat, MAX_GRADEBOOK_BYTES } from '../grading/gradebook.ts';
import { areDistinct, listUpTo } from '../schema-parts.ts';
import { messages } from './messages.ts';
import { CLASS_LIMITS, classFormat, type SchoolClass, type WholeClass } from './school-class.ts';

/** The class as it is stored, and its gradebooks, each of which states a version of its own. */
const fileFormat: Format<SchoolClass & { gradebooks: unknown[] }> = {
  ...classFormat,
  schema: v.intersect([
    classFormat.schema,
    v.object({ gradebooks: listUpTo(CLASS_LIMITS.assignments, v.unknown()) }),
  ]),
};

/** It refuses to write a file that could not be opened again. */
export function classToFile({ schoolClass, gradebooks }: WholeClass): string {
  const data = {
    ...schoolClass,
    gradebooks: gradebooks.map((one) => withVersion(gradebookFormat, one)),
  };
  const text = `${JSON.stringify(withVersion(classFormat, data))}\n`;
  if (new Blob([text]).size > MAX_GRADEBOOK_BYTES) {
    throw new InputError(messages.tooLarge(MAX_GRADEBOOK_BYTES));
  }
  return text;
}

export function classFileName({ name }: SchoolClass): string {
  return safeFileName(name, 'class.json');
}

function readGradebook(data: unknown, index: number): Gradebook {
  try {
    return readVersioned(gradebookFormat, data);
  } catch (error) {
    throw new InputError(messages.inGradebook(index + 1, messageOf(error)));
  }
}

export function readClassFile(text: string): WholeClass {
  const { gradebooks: data, ...listed } = readVersionedText(fileFormat, text);
  const gradebooks = data.map(readGradebook);
  const ids = gradebooks.map(({ assignment }) => assignment.id);
  if (!areDistinct(ids)) throw new InputError(messages.twice);
  const assignments = ids.map(
    (id) => listed.assignments.find((one) => one.id === id) ?? { id, changedAt: listed.changedAt },
  );
  return { schoolClass: { ...listed, assignments }, gradebooks };
}
