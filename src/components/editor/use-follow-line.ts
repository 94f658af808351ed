import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * Scrolls a listing when its current line is out of sight, to show `head` too if there is room.
 * Its rows bear `data-line`. They are measured when `text` or their room changes, never in a step.
 */
export function useFollowLine(
  scroller: RefObject<HTMLElement>,
  text: unknown,
  step: unknown,
  line: number | null | undefined,
  head = 0,
): void {
  const seen = useRef({
    rows: new Map<number, number[]>(),
    top: 0,
    height: 0,
    follow() {},
  }).current;

  seen.follow = () => {
    const { rows, height } = seen;
    const [top, bottom] = rows.get(line ?? 0) ?? [];
    if (top === undefined || (top >= seen.top && bottom <= seen.top + height)) return;
    const lowest = bottom + Math.min(height / 4, 64) - height;
    const start = (rows.get(head)?.[0] ?? top - height / 2) - 24;
    seen.top = Math.max(0, Math.min(top, Math.max(start, lowest)));
    scroller.current?.scrollTo(0, seen.top);
  };
  useLayoutEffect(() => seen.follow(), [step]);

  useLayoutEffect(() => {
    const view = scroller.current as HTMLElement;
    const observer = new ResizeObserver(() => {
      for (const row of view.querySelectorAll<HTMLElement>('[data-line]')) {
        seen.rows.set(Number(row.dataset.line), [row.offsetTop, row.offsetTop + row.offsetHeight]);
      }
      seen.height = view.clientHeight;
      seen.top = view.scrollTop;
      seen.follow();
    });
    observer.observe(view);
    observer.observe(view.children[0]);
    view.onscroll = () => {
      seen.top = view.scrollTop;
    };
    return () => {
      observer.disconnect();
      seen.rows.clear();
    };
  }, [text]);
}
