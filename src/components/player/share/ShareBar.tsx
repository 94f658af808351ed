import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { safeFileName } from '../../../lib/common/file-name.ts';
import { isLoopback } from '../../../lib/common/site-url.ts';
import { CopyButton } from '../../common/CopyButton.tsx';
import { download } from '../../common/download.ts';
import { messages as common } from '../../common/messages.ts';
import { holderOf } from './holder.ts';
import { messages } from './messages.ts';
import { type PictureKind, partsOf } from './picture-kinds.ts';

/** Gives the address of what is on screen now. */
export type Address = () => URL | Promise<URL>;

interface ShareBarProps {
  title: string;
  /** Without it there are only pictures. */
  address?: Address;
  warning?: string;
  pictures: readonly PictureKind[];
}

/** Only a large drawn maze or a long program makes a link that is longer. */
const LONGEST_SAFE_LINK = 2000;

function warningFor(copied: string): string {
  const warnings = [
    isLoopback(location.href) && common.loopback,
    copied.length > LONGEST_SAFE_LINK && messages.longLink,
  ];
  return warnings.filter(Boolean).join(' ');
}

function embedCode(address: URL, title: string): string {
  const src = new URL(address);
  src.searchParams.set('embed', '1');
  const attributes = {
    src: src.href,
    title,
    width: '100%',
    height: '760',
    style: 'border:0',
    allow: 'fullscreen',
  };
  const frame = document.createElement('iframe');
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame.outerHTML;
}

/** Copies a link or embed code, and saves pictures of the holder or the player that it is in. */
export function ShareBar({ title, address, warning, pictures }: ShareBarProps): JSX.Element {
  const [news, setNews] = useState('');

  async function save(kind: PictureKind, button: HTMLElement): Promise<void> {
    const parts = partsOf(holderOf(button), kind);
    if (parts.length === 0) return setNews(messages.nothingToSave(kind));
    setNews(messages.saving);
    try {
      const picture = await (await import('./picture.ts')).pictureOf(parts, kind);
      const name = safeFileName(messages.fileName(title, kind), 'png');
      download(name, picture, 'image/png');
      setNews(messages.saved(name));
    } catch {
      setNews(messages.cannotSave);
    }
  }

  return (
    <section class="share-bar no-print" aria-label={messages.share}>
      {address && (
        <>
          {warning && (
            <strong class="notice is-current" role="note">
              {warning}
            </strong>
          )}
          <CopyButton
            label={common.copyLink}
            fieldLabel={common.link}
            text={async () => (await address()).href}
            warningFor={warningFor}
          />
          <CopyButton
            label={messages.embed}
            fieldLabel={messages.embedField}
            text={async () => embedCode(await address(), title)}
            warningFor={warningFor}
          />
        </>
      )}
      {pictures.map((kind) => (
        <button
          key={kind}
          type="button"
          class="button"
          onClick={({ currentTarget }) => save(kind, currentTarget)}
        >
          {messages.save(kind)}
        </button>
      ))}
      <span role="status">{news}</span>
    </section>
  );
}
