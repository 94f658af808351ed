import { useMemo, useState } from 'preact/hooks';
import { LONGEST_LINK } from '../../../lib/common/link-limits.ts';
import { LANGUAGES } from '../../../lib/languages/languages.ts';
import type { Notebook } from '../../../lib/notebook/notebook.ts';
import { forStudents, studentsNotebook } from '../../../lib/problems/copies.ts';
import type { Prepared } from '../../../lib/problems/prepare.ts';
import { LongLinkNotice } from '../../common/LongLinkNotice.tsx';
import { Modal } from '../../common/Modal.tsx';
import { ShareLink } from '../../common/ShareLink.tsx';
import { useLazy } from '../../common/use-lazy.ts';
import { linkTo, saveFile, saveJupyter, saveProgram } from '../files.ts';
import type { Teaching } from '../use-teaching.ts';
import { CheckStatus } from './CheckStatus.tsx';
import { messages } from './messages.ts';

const words = messages.copies;

interface WaysProps {
  readonly notebook: Notebook;
  readonly names: typeof words.teacher;
}

/** The ways in which one copy leaves the page. */
function Ways({ notebook, names }: WaysProps) {
  const { value, status } = useLazy(() => linkTo(notebook));
  const link = value && value.length <= LONGEST_LINK ? value : null;
  return (
    <>
      <div class="row">
        <button type="button" class="button" onClick={() => saveFile(notebook)}>
          {names.save}
        </button>
        <button type="button" class="button" onClick={() => saveProgram(notebook)}>
          {names.export(LANGUAGES[notebook.language].extensions[0])}
        </button>
        <button type="button" class="button" onClick={() => saveJupyter(notebook)}>
          {names.export('ipynb')}
        </button>
      </div>
      {(link || !value) && <ShareLink label={names.link} url={() => link ?? linkTo(notebook)} />}
      {status === 'ready' && (
        <LongLinkNotice link={link} onSaveFile={() => saveFile(notebook)}>
          <p>{words.opensFile(names.name)}</p>
        </LongLinkNotice>
      )}
    </>
  );
}

function StudentsWays({ prepared: { lesson, faults } }: { readonly prepared: Prepared }) {
  const notebook = useMemo(() => studentsNotebook(forStudents(lesson)), [lesson]);
  return (
    <>
      {faults.length > 0 && <p class="notice is-illegal">{words.leftOut(faults.length)}</p>}
      {lesson.parts.some(({ kind }) => kind === 'question') && <p>{words.noQuestions}</p>}
      <Ways key={notebook} notebook={notebook} names={words.students} />
    </>
  );
}

/** Takes the place of a notebook's plain Save, Export and Copy link, so that each says whose it is. */
export function Copies({ teaching }: { readonly teaching: Teaching }) {
  const { notebook, check } = teaching;
  const [isOpen, setOpen] = useState(false);

  function open(): void {
    teaching.fixNames();
    setOpen(true);
  }

  return (
    <>
      <button type="button" class="button" onClick={open}>
        {words.open}
      </button>
      {isOpen && (
        <Modal class="lesson-copies" label={words.open} onClose={() => setOpen(false)}>
          {(close) => (
            <>
              <div class="row">
                <h2>{words.open}</h2>
                <button type="button" class="button" onClick={close}>
                  {words.close}
                </button>
              </div>
              <section class="column for-teacher" aria-label={words.teacher.name}>
                <h3>{words.teacher.name}</h3>
                <p>{words.teacher.about}</p>
                <Ways key={notebook} notebook={notebook} names={words.teacher} />
              </section>
              <section class="column" aria-label={words.students.name}>
                <h3>{words.students.name}</h3>
                <p>{words.students.about}</p>
                {check?.isCurrent && check.prepared ? (
                  <StudentsWays prepared={check.prepared} />
                ) : (
                  <>
                    <p>{words.needsCheck}</p>
                    <CheckStatus teaching={teaching} />
                  </>
                )}
              </section>
            </>
          )}
        </Modal>
      )}
    </>
  );
}
