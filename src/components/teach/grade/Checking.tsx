import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { checkSubmissions } from '../../../lib/classroom/grading/check.ts';
import type { Gradebook, Mark } from '../../../lib/classroom/grading/gradebook.ts';
import { withMarks } from '../../../lib/classroom/grading/import.ts';
import { messageOf } from '../../../lib/common/input-error.ts';
import { runInSandbox } from '../../../lib/engines/browser.ts';
import type { Language } from '../../../lib/languages/languages.ts';
import type { RunCode } from '../../../lib/sandbox/run-code.ts';
import { LoadingEngine } from '../../editor/LoadingEngine.tsx';
import type { Change } from '../stored/gradebooks.ts';
import { messages } from './messages.ts';
import { ProgressBar } from './ProgressBar.tsx';
import { yieldToPage } from './yield-to-page.ts';

interface Props {
  readonly gradebook: Gradebook;
  /** Names the assignment, on a page that has several. */
  readonly title?: string;
  readonly actions: { change(change: Change): unknown };
}

/** Storing and drawing cost as much as the class is large, so they are done this many times. */
const BATCHES = 8;
const words = messages.checking;

/** Checks whatever has not been checked, for as long as it is on the page. */
export function Checking({ gradebook, title, actions }: Props): JSX.Element | null {
  const [halt, setHalt] = useState('');
  const [pass, setPass] = useState(0);
  const [progress, setProgress] = useState({ done: 0, total: 0 });
  const [loading, setLoading] = useState<{ language: Language; fraction: number } | null>(null);
  const waiting = gradebook.submissions.filter(({ marks }) => marks === null).length;
  const { assignment } = gradebook;
  const edition = useMemo(() => JSON.stringify(assignment), [assignment]);

  async function check(signal: AbortSignal): Promise<void> {
    const runCode: RunCode = (run, options) =>
      runInSandbox(run, {
        ...options,
        onLoading: (fraction) =>
          setLoading(fraction < 1 ? { language: run.language, fraction } : null),
      }).finally(() => setLoading(null));
    let batch = new Map<string, readonly Mark[]>();
    setProgress({ done: 0, total: waiting });
    for await (const { key, marks, done, total } of checkSubmissions(gradebook, runCode)) {
      if (signal.aborted) return;
      batch.set(key, marks);
      setProgress({ done, total });
      if (done === total || batch.size >= total / BATCHES) {
        const found = batch;
        batch = new Map();
        // Another tab may have taken up an edit, and marks from the old tests must not be stored.
        await actions.change((book) =>
          book.assignment.editedAt === assignment.editedAt ? withMarks(book, found) : book,
        );
      }
      await yieldToPage();
    }
    // More may have been dropped meanwhile.
    setPass(pass + 1);
  }

  useEffect(() => {
    if (waiting === 0 || halt) return;
    const stop = new AbortController();
    check(stop.signal).catch((error: unknown) => stop.signal.aborted || setHalt(messageOf(error)));
    return () => stop.abort();
  }, [waiting > 0, halt, pass, edition]);

  if (waiting === 0) return null;
  if (halt) {
    return (
      <p class="notice is-current row no-print" role="alert">
        {halt} {words.waiting(waiting)}
        <button type="button" class="button" onClick={() => setHalt('')}>
          {words.resume}
        </button>
      </p>
    );
  }
  const { done, total } = progress;
  return (
    <ProgressBar
      label={words.progress(done, total || waiting, title)}
      fraction={done / (total || 1)}
    >
      <button type="button" class="button small" onClick={() => setHalt(words.paused)}>
        {words.pause}
      </button>
      {loading && <LoadingEngine {...loading} />}
    </ProgressBar>
  );
}
