import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../lib/common/input-error.ts';
import { copyText } from './copy-text.ts';
import { messages } from './messages.ts';
import './common.css';

export interface CopyButtonProps {
  label: string;
  /** Names the field that shows what was copied. */
  fieldLabel: string;
  /** The text, shown from the start; or what makes it when asked, whose error is shown. */
  text: string | (() => string | Promise<string>);
  /** A warning to show with the text, if it needs one. */
  warningFor?: (text: string) => string | null;
  class?: string;
}

/** Copies text, and also shows it, for browsers that refuse and people who want to see. */
export function CopyButton(props: CopyButtonProps): JSX.Element {
  const [shown, setShown] = useState({
    text: typeof props.text === 'string' ? props.text : '',
    status: '',
  });

  async function copy(): Promise<void> {
    try {
      const text = typeof props.text === 'string' ? props.text : await props.text();
      setShown({ text, status: (await copyText(text)) ? messages.copied : messages.copyByHand });
    } catch (error) {
      setShown({ text: '', status: messageOf(error) });
    }
  }

  const warning = shown.text && props.warningFor?.(shown.text);
  return (
    <div class="copy">
      <button type="button" class={props.class ?? 'button'} onClick={copy}>
        {props.label}
      </button>
      {shown.text && (
        <input
          type="text"
          readOnly
          aria-label={props.fieldLabel}
          value={shown.text}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      <span role="status" class="copy-status">
        {shown.status} {warning && <strong>{warning}</strong>}
      </span>
    </div>
  );
}
