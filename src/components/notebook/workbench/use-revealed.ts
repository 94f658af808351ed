import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/**
 * Scrolls a result into view with its controls: the first one, if a link asked for it, and the next
 * after each call of the function that this returns.
 */
export function useRevealed(
  holder: RefObject<HTMLElement>,
  result: unknown,
  link: unknown,
): () => void {
  const asker = useRef<'link' | 'reader' | null>(null);
  useEffect(() => {
    if (link) asker.current = 'link';
  }, [link]);
  useEffect(() => {
    const element = holder.current;
    if (!result || !element) return;
    const { activeElement, body } = document;
    // An embed would scroll the page around it. A reader who has moved on is left where they are.
    const isStill = element.contains(activeElement) || activeElement === body;
    const isWanted = asker.current === 'link' || (asker.current && isStill);
    if (isWanted && (top === window || asker.current === 'reader')) {
      element.scrollIntoView({ block: element.offsetHeight > innerHeight ? 'start' : 'nearest' });
    }
    asker.current = null;
  }, [result]);
  return () => {
    asker.current = 'reader';
  };
}
