import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Assignment, readAssignment } from '../../lib/classroom/assignment.ts';
import {
  assignmentOfLesson,
  packagedCopy,
  packageNotices,
} from '../../lib/classroom/scorm/own-package.ts';
import { makeScormPackage, needsPython } from '../../lib/classroom/scorm/package.ts';
import { megabytes } from '../../lib/common/counted.ts';
import { InputError } from '../../lib/common/input-error.ts';
import { languageOfFile } from '../../lib/languages/languages.ts';
import { mostBytesOf } from '../../lib/notebook/open-file.ts';
import { RELEASE_FILE, type Release } from '../../lib/offline/release.ts';
import { type Command, readArguments } from '../command.ts';
import { inFile, readInputText, writeOutput } from '../files.ts';
import { siteFolder } from '../site-folder.ts';
import { printable, readTeachersLesson } from '../teachers-lesson.ts';

const USAGE = 'scorm ASSIGNMENT --out FILE';

/** An assignment, or a teacher's lesson with all of it set. */
async function readWork(path: string): Promise<Assignment> {
  const text = await readInputText(path, mostBytesOf(path));
  const isLesson =
    languageOfFile(path) !== undefined ||
    /\.ipynb$/i.test(path) ||
    /"format"\s*:\s*"stackbook-notebook"/.test(text);
  if (!isLesson) return inFile(path, () => readAssignment(text));
  const lesson = await readTeachersLesson(path);
  return inFile(path, () => assignmentOfLesson(lesson));
}

export const command: Command = {
  usage: [USAGE, 'scorm LESSON --out FILE'],
  summary:
    'Writes an assignment or a lesson as a SCORM 1.2 package, a zip for a learning platform.',
  async run(args: string[]): Promise<void> {
    const { values, positionals } = readArguments(args, { out: { type: 'string' } });
    if (positionals.length !== 1 || !values.out) {
      throw new InputError(`Name one assignment file and the zip to write: stackbook ${USAGE}`);
    }
    const [path] = positionals;
    const assignment = await readWork(path);
    inFile(path, () => packagedCopy(assignment));
    for (const notice of packageNotices(assignment)) console.error(printable(notice));
    const site = siteFolder();
    const release: Release = JSON.parse(await readFile(join(site, RELEASE_FILE), 'utf8'));
    const withPython = await needsPython(assignment);
    if (withPython) {
      const size = megabytes(release.zippedPythonBytes);
      console.error(`This assignment runs Python, which adds ${size} to the package.`);
    }
    const zip = await makeScormPackage(
      assignment,
      {
        paths: release.files.map((file) => file.path),
        read: (file) => readFile(join(site, file)),
      },
      withPython,
    );
    await writeOutput(values.out, zip);
    console.log(`Wrote ${values.out} (${megabytes(zip.length)}).`);
  },
};
