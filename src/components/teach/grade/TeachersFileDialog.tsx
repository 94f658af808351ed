import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ASSIGNMENT_LIMITS, readAssignment } from '../../../lib/classroom/assignment.ts';
import { requireTeachersCopy } from '../../../lib/classroom/grading/teachers-copy.ts';
import { decodeText } from '../../../lib/common/decode-text.ts';
import { InputError, messageOf } from '../../../lib/common/input-error.ts';
import { FileDrop } from '../../common/FileDrop.tsx';
import type { Choice } from './choice.ts';
import { Dialog } from './Dialog.tsx';
import { Facts } from './Facts.tsx';
import { messages } from './messages.ts';

interface Props {
  readonly choice: Extract<Choice, { kind: 'teachers-file' }>;
  readonly onCancel: () => void;
}

const words = messages.choice['teachers-file'];

/** The hand-ins wait for as long as this is open, through any number of wrong files. */
export function TeachersFileDialog({ choice, onCancel }: Props): JSX.Element {
  const { copy, own, waiting, canSkip, answer } = choice;
  const [error, setError] = useState('');

  async function take(file: File): Promise<void> {
    if (file.size > 4 * ASSIGNMENT_LIMITS.fileBytes) throw new InputError(words.notAnAssignment);
    if (/\.(py|ipynb|[jt]s)$/i.test(file.name)) throw new InputError(words.isLesson);
    const assignment = readAssignment(decodeText(new Uint8Array(await file.arrayBuffer())));
    if (assignment.id !== copy.id) throw new InputError(words.another(assignment.title));
    requireTeachersCopy(assignment);
    answer(assignment);
  }

  return (
    <Dialog title={own ? words.confirmTitle : words.title} onClose={onCancel}>
      <p>{own ? words.confirmWhy : words.why(waiting)}</p>
      <div class="notice column">
        <Facts assignment={own ?? copy} />
        {own && (
          <div>
            <button type="button" class="button primary" onClick={() => answer(own)}>
              {words.take}
            </button>
          </div>
        )}
      </div>
      <FileDrop
        label={words.choose}
        onFiles={([{ file }]) =>
          take(file).catch((cause: unknown) => setError(`${file.name}: ${messageOf(cause)}`))
        }
      />
      {error && (
        <p class="notice is-illegal grade-lines" role="alert">
          {error}
        </p>
      )}
      <p class="muted">{words.where}</p>
      {canSkip && (
        <div>
          <button type="button" class="button" onClick={() => answer(null)}>
            {messages.choice.skip}
          </button>
        </div>
      )}
    </Dialog>
  );
}
