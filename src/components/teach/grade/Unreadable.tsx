import type { JSX } from 'preact';
import { download } from '../../common/download.ts';
import { messages } from './messages.ts';

interface Props {
  readonly what: string;
  /** The file's name. */
  readonly name: string;
  readonly data: unknown;
}

/** Stored work that this release cannot read, and a way to take it to one that can. */
export function Unreadable({ what, name, data }: Props): JSX.Element {
  return (
    <span>
      {what}{' '}
      <button
        type="button"
        class="button small"
        onClick={() => download(name, JSON.stringify(data), 'application/json')}
      >
        {messages.start.saveCopy}
      </button>
    </span>
  );
}
