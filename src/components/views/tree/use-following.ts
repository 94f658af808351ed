import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useRoom } from '../room.ts';

/** Longer than a glide takes. */
const REST_MILLISECONDS = 350;

/**
 * While the run moves, the drawing is pinned to its panel and slides by a transform, which measures
 * nothing. Once the run rests, the panel is scrolled to the same place and the pin is let go, so
 * that the reader can scroll. Returns the ref for the element that has the drawing's size.
 */
export function useFollowing(
  view: RefObject<HTMLElement>,
  moves: readonly unknown[],
): RefObject<HTMLDivElement> {
  const canvas = useRef<HTMLDivElement>(null);
  const [room, size] = [useRoom(view), useRoom(canvas)];
  useLayoutEffect(() => {
    const pin = canvas.current?.querySelector<HTMLElement>('.tree-pin');
    if (!pin || !room || !size) return;
    const isLarger = size.width > room.width + 1 || size.height > room.height + 1;
    if (!pin.toggleAttribute('data-glides', isLarger)) return;
    const timer = setTimeout(() => {
      const [from, to] = [pin.children[0], pin].map((part) => part.getBoundingClientRect());
      const [left, top] = [Math.max(0, to.x - from.x), Math.max(0, to.y - from.y)];
      pin.style.cssText = `position:relative;left:${left}px;top:${top}px`;
      view.current?.scrollTo(left, top);
    }, REST_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      pin.style.cssText = '';
    };
  }, [room, size, ...moves]);
  return canvas;
}
