import { useMemo } from 'preact/hooks';
import { LANGUAGES } from '../../../lib/languages/languages.ts';
import type { CellResult } from '../../../lib/notebook/cell-result.ts';
import { returnedBy } from '../../../lib/notebook/returned.ts';
import { SANDBOX_LIMITS } from '../../../lib/sandbox/limits.ts';
import { waitsForInput } from '../../../lib/trace/outcome.ts';
import type { Aside } from '../../../lib/trace/timeline.ts';
import { Sentence } from '../../player/Sentence.tsx';
import type { CellView } from '../cell-view.ts';
import { messages } from '../messages.ts';
import './verdict.css';

interface Props extends Pick<CellView, 'result' | 'standing'> {
  readonly name: string;
  /** The player is showing, and explains any mistake itself. */
  readonly isBrief: boolean;
  /** The pictures need the room, so the notes take one line until they are opened. */
  readonly isNarrow: boolean;
}

const words = messages.result;
const MOST_NOTES = 50;

function Summary({ result, isBrief }: { readonly result: CellResult; readonly isBrief: boolean }) {
  const { outcome, recording, blockedBy } = result;
  if (waitsForInput(outcome)) return <>{blockedBy ? words.waitsIn(blockedBy) : words.waits}</>;
  if (blockedBy) return <>{words.blocked(blockedBy)}</>;
  if (outcome.status === 'done') {
    if (!recording) return <>{words.nothingToStep}</>;
    const returned = returnedBy(result);
    return (
      <>
        {words.finished(recording.length - 1, recording.callCount)}{' '}
        {returned !== null && (
          <span class="verdict-returned">
            {words.returned} <code>{returned}</code>
          </span>
        )}
      </>
    );
  }
  const { position, explanation, message } = outcome.problem;
  const isError = outcome.status === 'error';
  const isAtUsualDepth =
    !isError &&
    outcome.limit === 'frames' &&
    recording?.deepestBy(recording.length - 1) === SANDBOX_LIMITS.frames;
  return (
    <>
      <strong>{words.endedAt(isError, position)}</strong>{' '}
      {!isBrief && <Sentence text={explanation} />}{' '}
      {isAtUsualDepth && (
        <Sentence text={words.goDeeper[LANGUAGES[result.inputs.language].engine]} />
      )}
      {isError && message !== '' && !explanation.includes(message) && <code>{message}</code>}
    </>
  );
}

const drawNote = ({ text }: Aside) => (
  <p key={text} class="muted">
    <Sentence text={text} />
  </p>
);

function stateOf({ outcome }: CellResult): string {
  if (waitsForInput(outcome)) return 'waiting';
  return outcome.status === 'done' ? 'done' : 'illegal';
}

/** How a run ended, and any notes that it left about the program. */
export function Verdict({ name, result, standing, isBrief, isNarrow }: Props) {
  const isCurrent = standing === 'current';
  const notes = useMemo(
    () => result?.recording?.asides.filter(({ kind }) => kind === 'note') ?? result?.notes ?? [],
    [result],
  );
  return (
    // It is there before the first run, so that a screen reader hears it change.
    <div class="verdict-of-run" role="status" aria-label={words.label(name)}>
      {result && (
        <p class={`state-mark is-${isCurrent ? stateOf(result) : 'dead'}`}>
          {isCurrent ? <Summary result={result} isBrief={isBrief} /> : words[standing]}
        </p>
      )}
      {isCurrent && !isNarrow && notes.slice(0, 1).map(drawNote)}
      {isCurrent && notes.length > (isNarrow ? 0 : 1) && (
        <details class={isNarrow ? 'muted is-narrow' : 'muted'}>
          <summary>
            {isNarrow ? <Sentence text={notes[0].text} /> : words.moreNotes(notes.length - 1)}
          </summary>
          {notes.slice(1, MOST_NOTES).map(drawNote)}
        </details>
      )}
    </div>
  );
}
