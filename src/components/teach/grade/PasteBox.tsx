import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

interface Props {
  readonly words: { readonly open: string; readonly label: string; readonly submit: string };
  readonly onText: (text: string) => void;
}

/** The text stays after it is read, so that a refusal loses nothing. */
export function PasteBox({ words, onText }: Props): JSX.Element {
  const [text, setText] = useState('');
  return (
    <details>
      <summary>{words.open}</summary>
      <form
        class="column"
        onSubmit={(event) => {
          event.preventDefault();
          onText(text);
        }}
      >
        <label class="field">
          {words.label}
          <textarea
            rows={5}
            required
            spellcheck={false}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <div>
          <button type="submit" class="button">
            {words.submit}
          </button>
        </div>
      </form>
    </details>
  );
}
