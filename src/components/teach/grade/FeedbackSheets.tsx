import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import {
  type FeedbackSheet,
  feedbackFor,
  feedbackText,
  feedbackZip,
  hasHiddenTests,
} from '../../../lib/classroom/export/feedback.ts';
import { messages as exported } from '../../../lib/classroom/export/messages.ts';
import type { Row } from '../../../lib/classroom/grading/table.ts';
import { safeFileName } from '../../../lib/common/file-name.ts';
import { runInSandbox } from '../../../lib/engines/browser.ts';
import { rememberingRuns } from '../../../lib/sandbox/remember-runs.ts';
import type { RunCode } from '../../../lib/sandbox/run-code.ts';
import { download } from '../../common/download.ts';
import { LoadStatus } from '../../common/LoadStatus.tsx';
import { loadMarkdown } from '../../common/Markdown.tsx';
import { useLazy } from '../../common/use-lazy.ts';
import { Prose } from '../../exercises/Prose.tsx';
import { messages } from './messages.ts';
import { ProgressBar } from './ProgressBar.tsx';
import { Prompt } from './Prompt.tsx';
import type { View } from './view.ts';
import { yieldToPage } from './yield-to-page.ts';
import './feedback.css';

interface Props {
  readonly view: View;
  readonly rows: readonly Row[];
  readonly onClose: () => void;
}

const words = messages.sheets;

/** An engine that has failed to load is not waited for again, for each answer of a class. */
function givingUpAtOnce(runCode: RunCode): RunCode {
  const failures = new Map<string, unknown>();
  return (run, options) => {
    if (failures.has(run.language)) return Promise.reject(failures.get(run.language));
    return runCode(run, options).catch((error: unknown) => {
      failures.set(run.language, error);
      throw error;
    });
  };
}

function Comment({ text }: { readonly text: string }): JSX.Element | null {
  if (!text) return null;
  return (
    <p class="grade-comment">
      <strong>{exported.feedback.comment}</strong> {text}
    </p>
  );
}

function Sheet({ sheet }: { readonly sheet: FeedbackSheet }): JSX.Element {
  return (
    <article class="card column grade-feedback">
      <p class="eyebrow">{sheet.assignment}</p>
      <h2>
        <span>{sheet.student}</span> <span>{sheet.grade}</span>
      </h2>
      <p>{sheet.remarks.join(' ')}</p>
      <Comment text={sheet.comment} />
      {sheet.items.map(
        ({ title, points, question, isMarkdown, answer, verdict, comment }, index) => (
          <section key={index} class="column">
            <h3>
              <span>
                {index + 1}. {title}
              </span>{' '}
              <span>{points}</span>
            </h3>
            {question && (
              <div class="muted">
                <Prompt text={question} isMarkdown={isMarkdown} />
              </div>
            )}
            {answer && (
              <div>
                <strong>{exported.feedback.answer}</strong>{' '}
                {answer.isCode ? (
                  <pre>{answer.text}</pre>
                ) : (
                  <span class="grade-lines">{answer.text}</span>
                )}
              </div>
            )}
            {verdict && <Prose text={verdict} />}
            <Comment text={comment} />
          </section>
        ),
      )}
    </article>
  );
}

interface SheetsProps extends Props {
  /** Null until the teacher has chosen. */
  readonly showsHiddenTests: boolean | null;
  readonly onShowHiddenTests: (shows: boolean) => void;
}

function Sheets(props: SheetsProps): JSX.Element {
  const { view, rows, onClose, showsHiddenTests, onShowHiddenTests } = props;
  const [done, setDone] = useState(0);
  const heading = useRef<HTMLHeadingElement>(null);
  const tick = useRef<HTMLInputElement>(null);
  const { assignment } = view.table.gradebook;
  const { title } = assignment;

  useEffect(() => (showsHiddenTests === null ? heading : tick).current?.focus(), []);
  const making = useLazy(async () => {
    const runCode = rememberingRuns(givingUpAtOnce(runInSandbox));
    const made: FeedbackSheet[] = [];
    const options = { showsHiddenTests: showsHiddenTests === true };
    // Without the renderer a prompt prints as it was typed.
    if (assignment.own) await loadMarkdown().catch(() => null);
    for (const row of rows) {
      setDone(made.push(await feedbackFor(view.table, row, view.exercises, runCode, options)));
      await yieldToPage();
    }
    return made;
  });
  const sheets = making.value;

  function save(): void {
    if (sheets?.length === 1) {
      download(safeFileName(sheets[0].student, 'txt'), feedbackText(sheets[0]), 'text/plain');
    } else if (sheets) {
      download(safeFileName(title, 'feedback.zip'), feedbackZip(sheets), 'application/zip');
    }
  }

  return (
    <>
      <header class="grade-head no-print">
        <div>
          <h1 ref={heading} tabIndex={-1}>
            {words.title(rows.length)}
          </h1>
          <p class="muted">{words.what}</p>
        </div>
        <div class="row">
          <button type="button" class="button primary" disabled={!sheets} onClick={() => print()}>
            {words.print}
          </button>
          <button type="button" class="button" disabled={!sheets} onClick={save}>
            {words.save(rows.length)}
          </button>
          <button type="button" class="button" onClick={onClose}>
            {words.back}
          </button>
        </div>
      </header>
      {assignment.exercises.some(({ id }) => hasHiddenTests(assignment, id)) && (
        <label class="choice no-print">
          <input
            ref={tick}
            type="checkbox"
            checked={showsHiddenTests === true}
            onChange={(event) => onShowHiddenTests(event.currentTarget.checked)}
          />
          {words.showHidden}
        </label>
      )}
      {making.status === 'loading' && (
        <ProgressBar label={words.making} fraction={done / rows.length} />
      )}
      {making.status === 'failed' && <LoadStatus lazy={making} what={words.sheets} />}
      {sheets?.some(({ items }) => items.some(({ verdict }) => verdict === null)) && (
        <p class="notice is-current no-print" role="status">
          {words.noVerdicts}
        </p>
      )}
      <div>
        {sheets?.map((sheet, index) => (
          <Sheet key={index} sheet={sheet} />
        ))}
      </div>
    </>
  );
}

/** The choice to show hidden tests is never remembered, and making it writes the sheets afresh. */
export function FeedbackSheets(props: Props): JSX.Element {
  const [shows, setShows] = useState<boolean | null>(null);
  return (
    <Sheets key={`${shows}`} {...props} showsHiddenTests={shows} onShowHiddenTests={setShows} />
  );
}
