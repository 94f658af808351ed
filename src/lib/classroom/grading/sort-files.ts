import { decodeText } from '../../common/decode-text.ts';
import { InputError } from '../../common/input-error.ts';
import { readVersionedText } from '../../common/versioned.ts';
import { type Assignment, isAssignmentLink, readAssignment } from '../assignment.ts';
import type { InputFile } from '../intake/input-files.ts';
import { senderOf } from '../intake/sender.ts';
import { findPasteCodes } from '../paste-code.ts';
import { readRosterFile } from '../roster/read-roster.ts';
import type { Roster } from '../roster/roster.ts';
import {
  claimsToBeGradebook,
  type Gradebook,
  gradebookFormat,
  MAX_GRADEBOOK_BYTES,
} from './gradebook.ts';
import { isTeachersCopy } from './teachers-copy.ts';

export interface SortedFiles {
  gradebook?: Gradebook;
  /** The text of a class's file, which is for the class's own reader. */
  classText?: string;
  /** No two have the same id. */
  readonly assignments: Assignment[];
  roster?: Roster;
  readonly handIns: InputFile[];
}

/** Whether a file says that it is a class, sound or not. A student's answer inside it cannot. */
export function claimsToBeClass(text: string): boolean {
  if (/^\s*\{\s*"format"\s*:\s*"stackbook-class"/.test(text)) return true;
  try {
    return text.includes('"stackbook-class"') && JSON.parse(text).format === 'stackbook-class';
  } catch {
    return false;
  }
}

/** Whatever lies in a folder or a zip, or bears a platform's name, may be a student's. */
async function teachersText(file: InputFile): Promise<string> {
  const isLoose = !file.path.includes('/') && !senderOf(file.path) && !/\.zip$/i.test(file.path);
  if (!isLoose || file.size > MAX_GRADEBOOK_BYTES) return '';
  return file
    .read()
    .then(decodeText)
    .catch(() => '');
}

/** Picks the teacher's own files out from among hand-ins, so that all can be dropped at once. */
export async function sortFiles(files: readonly InputFile[]): Promise<SortedFiles> {
  const sorted: SortedFiles = { assignments: [], handIns: [] };
  const isAlone = files.length === 1;
  for (const file of files) {
    const text = await teachersText(file);
    const isAssignment =
      /"format"\s*:\s*"stackbook-assignment"/.test(text) || isAssignmentLink(text);
    // Blackboard's .xls is text with tabs.
    const isSheet = text !== '' && /\.(csv|tsv|xls)$/i.test(file.path);
    const holdsCodes = (): boolean => findPasteCodes(text).length > 0;
    try {
      // A class or a gradebook holds scores, so one among other files is never opened.
      if (isAlone && claimsToBeClass(text)) {
        sorted.classText = text;
      } else if (isAlone && claimsToBeGradebook(text)) {
        sorted.gradebook = readVersionedText(gradebookFormat, text);
      } else if (isAssignment && !holdsCodes()) {
        const assignment = readAssignment(text);
        const at = sorted.assignments.findIndex(({ id }) => id === assignment.id);
        if (at < 0) sorted.assignments.push(assignment);
        // A teacher may well drop both of an assignment's files.
        else if (!isTeachersCopy(sorted.assignments[at])) sorted.assignments[at] = assignment;
        else if (isTeachersCopy(assignment)) sorted.handIns.push(file);
      } else if (isSheet && !sorted.roster && !holdsCodes()) {
        sorted.roster = readRosterFile(await file.read());
      } else {
        sorted.handIns.push(file);
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (isAlone) throw new InputError(`${file.path}: ${error.message}`);
      sorted.handIns.push(file);
    }
  }
  return sorted;
}
