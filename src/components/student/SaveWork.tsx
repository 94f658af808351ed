import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { exercisesIn, type Outline } from '../../lib/classroom/assign/outline.ts';
import { outlineWith } from '../../lib/classroom/assign/own-outline.ts';
import { handInFileName, handInToCode, handInToFile } from '../../lib/classroom/hand-in.ts';
import {
  type AssignmentProgress,
  statusOf,
  tallyOf,
} from '../../lib/classroom/in-progress/progress.ts';
import { withWrittenSaved } from '../../lib/classroom/in-progress/written.ts';
import { CopyButton } from '../common/CopyButton.tsx';
import { download } from '../common/download.ts';
import { Modal } from '../common/Modal.tsx';
import { messages } from './messages.ts';
import type { AssignmentStore } from './stored-progress.ts';

const words = messages.save;

function Unfinished({
  progress,
  outline,
}: {
  progress: AssignmentProgress;
  outline: Outline;
}): JSX.Element | null {
  const { total, answered } = tallyOf(progress);
  const unchecked = exercisesIn(outlineWith(outline, progress.handIn.assignment)).filter(
    ({ id }) => statusOf(progress, id) === 'unchecked',
  );
  if (answered === total) return null;
  return (
    <p class="notice is-current">
      {words.unanswered(total - answered)}{' '}
      {unchecked.length > 0 && words.unchecked(unchecked.map(({ title }) => title))}
    </p>
  );
}

/** "Hand in" and "Continue at home" give the same file, for two different readers. */
export function SaveWork({
  store,
  outline,
}: {
  store: AssignmentStore;
  outline: Outline;
}): JSX.Element {
  const [purpose, setPurpose] = useState<'handIn' | 'later' | null>(null);
  const [savedAs, setSavedAs] = useState('');

  function begin(next: 'handIn' | 'later'): void {
    store.update((progress) => withWrittenSaved(progress, new Date()));
    setPurpose(next);
  }

  function hasWritten(): boolean {
    const progress = store.read();
    return Object.keys(progress.scores).some((id) => statusOf(progress, id) === 'forTeacher');
  }

  function saveFile(): void {
    const { handIn } = store.read();
    const name = handInFileName(handIn);
    download(name, handInToFile(handIn, new Date()), 'application/json');
    setSavedAs(name);
  }

  function forget(): void {
    setPurpose(null);
    setSavedAs('');
  }

  return (
    <div class="row">
      <button type="button" class="button primary" onClick={() => begin('handIn')}>
        {words.handIn.title}
      </button>
      <button type="button" class="button" onClick={() => begin('later')}>
        {words.later.title}
      </button>
      <small class="muted">{words.keptHere}</small>
      {purpose && (
        <Modal label={words[purpose].title} onClose={forget}>
          {(close) => (
            <div class="column">
              <h2>{words[purpose].title}</h2>
              {purpose === 'handIn' && <Unfinished progress={store.read()} outline={outline} />}
              <p>{words[purpose].how}</p>
              {hasWritten() && <p>{words.written}</p>}
              <div class="row">
                <button type="button" class="button primary" onClick={saveFile}>
                  {words.file}
                </button>
                <span role="status">{savedAs && words.saved(savedAs)}</span>
              </div>
              <CopyButton
                label={words.copy}
                fieldLabel={words.code}
                text={() => handInToCode(store.read().handIn, new Date())}
              />
              <div class="row">
                <button type="button" class="button quiet" onClick={close}>
                  {words.close}
                </button>
              </div>
            </div>
          )}
        </Modal>
      )}
    </div>
  );
}
