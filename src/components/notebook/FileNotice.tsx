import { Sentence } from '../player/Sentence.tsx';
import { messages as words } from './file-messages.ts';
import type { FileRemarks } from './files.ts';
import { messages } from './messages.ts';
import './file-notice.css';

interface Props {
  readonly remarks: FileRemarks | null;
  readonly onDismiss: () => void;
}

/** What in a Jupyter notebook will not work here, or was not kept. */
export function FileNotice({ remarks, onDismiss }: Props) {
  return (
    // It is there before the file is, so that a screen reader hears it fill.
    <div aria-live="polite" class="no-print">
      {remarks && remarks.remarks.length > 0 && (
        <section class="notice file-notice" aria-label={words.opened(remarks.fileName)}>
          <strong>{words.opened(remarks.fileName)}</strong>
          <button type="button" class="button small" onClick={onDismiss}>
            {messages.dismiss}
          </button>
          <ul>
            {remarks.remarks.map((remark) => (
              <li key={remark}>
                <Sentence text={remark} />
              </li>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}
