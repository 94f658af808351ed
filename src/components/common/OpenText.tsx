import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../lib/common/input-error.ts';
import { FileDrop } from './FileDrop.tsx';
import { messages } from './file-messages.ts';
import { readFileText } from './picked-files.ts';

interface OpenTextProps {
  pasteLabel: string;
  maxBytes: number;
  /** If it throws, its message is shown and what was pasted stays. */
  onText: (text: string) => void;
}

/** Takes text from a file, or pasted. */
export function OpenText({ pasteLabel, maxBytes, onText }: OpenTextProps): JSX.Element {
  const [pasted, setPasted] = useState('');
  const [error, setError] = useState('');

  async function open(text: string | Promise<string>): Promise<void> {
    try {
      onText(await text);
      setError('');
    } catch (caught) {
      setError(messageOf(caught));
    }
  }

  return (
    <div class="column">
      <FileDrop
        label={messages.openFile}
        onFiles={([{ file }]) => open(readFileText(file, maxBytes))}
      />
      <label class="field">
        {pasteLabel}
        <textarea
          rows={2}
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
      </label>
      <div class="row">
        <button type="button" class="button" disabled={!pasted.trim()} onClick={() => open(pasted)}>
          {messages.open}
        </button>
      </div>
      {error && (
        <p class="notice is-illegal" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
