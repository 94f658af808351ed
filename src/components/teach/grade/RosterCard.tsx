import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { codePageMessages } from '../../../lib/classroom/roster/messages.ts';
import { readRoster, readRosterFile } from '../../../lib/classroom/roster/read-roster.ts';
import { ROSTER_LIMITS, type Roster } from '../../../lib/classroom/roster/roster.ts';
import { CODE_PAGES, type CodePage } from '../../../lib/common/code-pages.ts';
import { messageOf } from '../../../lib/common/input-error.ts';
import { FileDrop } from '../../common/FileDrop.tsx';
import { readFileBytes } from '../../common/picked-files.ts';
import { messages } from './messages.ts';
import { PasteBox } from './PasteBox.tsx';
import { StepCard } from './StepCard.tsx';

interface Props {
  readonly roster: Roster | null;
  readonly onRoster: (roster: Roster | null) => void;
  /** Its place among the page's steps. */
  readonly number?: number;
  readonly children?: ComponentChildren;
}

const words = messages.roster;

export function RosterCard({ roster, onRoster, number = 2, children }: Props): JSX.Element {
  const [error, setError] = useState('');
  /** The file that was chosen here, which can be read again in another code page. */
  const [source, setSource] = useState<{ bytes: Uint8Array; students: string } | null>(null);

  function use(chosen: Roster | null): void {
    setError('');
    onRoster(chosen);
  }

  const refuse = (cause: unknown): void => setError(messageOf(cause));

  async function readFile(
    file: Uint8Array | Promise<Uint8Array>,
    codePage?: CodePage,
  ): Promise<void> {
    const bytes = await file;
    const read = readRosterFile(bytes, codePage);
    setSource({ bytes, students: JSON.stringify(read.students) });
    use(read);
  }

  // The roster may since have been replaced, by a drop or in another tab.
  const bytes =
    roster?.codePage && source?.students === JSON.stringify(roster.students) && source.bytes;

  return (
    <StepCard number={number} title={words.title} isDone={roster !== null}>
      <p role="status">
        {roster ? words.holds(roster.students.length) : words.why}{' '}
        <span class="muted">{roster?.notes.slice(1).join(' ')}</span>
      </p>
      {children}
      {roster?.codePage && (
        <div class="notice is-current column">
          <p role="status">
            {codePageMessages.readAs(roster, roster.codePage)}{' '}
            {!bytes && codePageMessages.chooseAgain}
          </p>
          {bytes && (
            <label class="field">
              {codePageMessages.choose}
              <select
                value={roster.codePage}
                onChange={(event) =>
                  readFile(bytes, event.currentTarget.value as CodePage).catch(refuse)
                }
              >
                {CODE_PAGES.map((codePage) => (
                  <option key={codePage} value={codePage}>
                    {codePageMessages.names[codePage]}
                  </option>
                ))}
              </select>
            </label>
          )}
        </div>
      )}
      <FileDrop
        label={roster ? words.replace : words.choose}
        onFiles={([{ file }]) => readFile(readFileBytes(file, ROSTER_LIMITS.bytes)).catch(refuse)}
      />
      {error && (
        <p class="field-error" role="alert">
          {error}
        </p>
      )}
      <div>
        <PasteBox
          words={words.paste}
          onText={(text) => Promise.resolve(text).then(readRoster).then(use, refuse)}
        />
        {roster && (
          <details>
            <summary>{words.howRead}</summary>
            <p>{roster.notes[0]}</p>
            <button type="button" class="button small" onClick={() => use(null)}>
              {words.remove}
            </button>
          </details>
        )}
      </div>
    </StepCard>
  );
}
