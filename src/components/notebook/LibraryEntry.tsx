import { useRef, useState } from 'preact/hooks';
import { LANGUAGES } from '../../lib/languages/languages.ts';
import { isTeachersNotebook } from '../../lib/problems/roles.ts';
import { ConfirmButton } from '../progress/ConfirmButton.tsx';
import { hashOf } from './address.ts';
import { Icon } from './Icon.tsx';
import { messages } from './messages.ts';
import { deleteForGood, moveNotebook, type StoredNotebook } from './stored-notebooks.ts';

interface Props {
  readonly listed: StoredNotebook;
  readonly onChoose: () => void;
}

const words = messages.library;

/** One of the reader's notebooks. A deleted one stays listed until it is deleted for good. */
export function LibraryEntry({ listed, onChoose }: Props) {
  const [entry, setEntry] = useState(listed);
  const [isGone, setGone] = useState(false);
  const status = useRef<HTMLParagraphElement>(null);
  const { id, notebook } = entry;
  const isDeleted = entry.place === 'deleted';
  const title = notebook.title.trim() || messages.untitled;
  const { teacher, students } = messages.copies;
  const copy = notebook.isStudentsCopy ? students : isTeachersNotebook(notebook) && teacher;

  function forget(): void {
    deleteForGood(id);
    setGone(true);
    // The button that has the focus is about to go.
    status.current?.focus();
  }

  return (
    <li>
      <p role="status" tabIndex={-1} ref={status}>
        {isDeleted ? (
          (isGone ? words.gone : words.deleted)(title)
        ) : (
          <a href={hashOf({ kind: 'saved', value: id })} onClick={onChoose} dir="auto">
            {title}
          </a>
        )}
        <span class="muted">
          {copy && <strong>{copy}, </strong>}
          {words.details(
            LANGUAGES[notebook.language].name,
            notebook.cells.length,
            notebook.savedAt,
          )}
        </span>
      </p>
      {!isGone && (
        <div class="row library-actions">
          {isDeleted && <ConfirmButton {...words.forGood(title)} onYes={forget} />}
          <button
            type="button"
            class={isDeleted ? 'button' : 'button quiet icon'}
            aria-label={isDeleted ? undefined : words.delete(title)}
            onClick={() => setEntry(moveNotebook(entry, isDeleted ? 'saved' : 'deleted'))}
          >
            {isDeleted ? messages.cell.undo : <Icon name="bin" />}
          </button>
        </div>
      )}
    </li>
  );
}
