import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messages } from './messages.ts';
import type { Address } from './ShareBar.tsx';

const PAUSE_MILLISECONDS = 100;

/** The link from an embed to the same step on the site. */
export function WayOut({ address }: { address: Address }): JSX.Element {
  const [href, setHref] = useState('');
  async function refresh(): Promise<void> {
    try {
      const url = await address();
      url.searchParams.delete('embed');
      setHref(url.href);
    } catch {
      // The link stays at an earlier step.
    }
  }
  // Making a link at every step would slow playing, so it waits for a pause or for the reader.
  useEffect(() => {
    const timer = setTimeout(refresh, href ? PAUSE_MILLISECONDS : 0);
    return () => clearTimeout(timer);
  }, [address]);
  return (
    <a
      class="way-out"
      href={href}
      target="_blank"
      rel="noopener"
      aria-label={messages.openInSite}
      onPointerEnter={refresh}
      onPointerDown={refresh}
      onFocus={refresh}
    >
      <span>{messages.openInSite}</span>
    </a>
  );
}
