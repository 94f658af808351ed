import type { JSX } from 'preact';
import { safeFileName } from '../../lib/common/file-name.ts';
import { download } from '../common/download.ts';
import { setAsideWork } from '../common/storage.ts';
import { messages } from './messages.ts';

export function SetAside(): JSX.Element {
  const work = setAsideWork();
  if (work.length === 0) return <p class="muted ui">{messages.nothingSetAside}</p>;
  return (
    <div class="row ui">
      {work.map(({ name, text }) => (
        <button
          key={name}
          type="button"
          class="button"
          onClick={() => download(safeFileName(name, 'json'), text, 'application/json')}
        >
          {messages.saveSetAside(name)}
        </button>
      ))}
    </div>
  );
}
