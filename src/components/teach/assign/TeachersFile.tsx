import type { JSX } from 'preact';
import {
  type Assignment,
  assignmentFileName,
  assignmentToFile,
} from '../../../lib/classroom/assignment.ts';
import { download } from '../../common/download.ts';
import { ownMessages } from './own-messages.ts';

const words = ownMessages.teachersFile;

export function saveAssignmentFile(assignment: Assignment): void {
  download(assignmentFileName(assignment), assignmentToFile(assignment), 'application/json');
}

/** Apart from all that is for students, so that it is not posted by mistake. */
export function TeachersFile({ assignment }: { assignment: Assignment }): JSX.Element {
  return (
    <section class="card column">
      <h3>{words.title}</h3>
      <p>{words.help}</p>
      <div class="row">
        <button type="button" class="button" onClick={() => saveAssignmentFile(assignment)}>
          {words.save}
        </button>
        <small class="muted own-file-name">{assignmentFileName(assignment)}</small>
      </div>
    </section>
  );
}
