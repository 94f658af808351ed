import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { messages } from './messages.ts';

/** Two buttons that move through some magnifications. What is in the middle of `view` stays there. */
export function useZoom(
  zooms: readonly number[],
  view: RefObject<HTMLElement>,
  onZoom?: () => void,
): { zoom: number; buttons: JSX.Element } {
  const [level, setLevel] = useState(zooms.indexOf(1));
  /** As shares of the whole width and height. */
  const middle = useRef<number[] | null>(null);

  function change(by: number): void {
    const box = view.current as HTMLElement;
    middle.current = [
      (box.scrollLeft + box.clientWidth / 2) / box.scrollWidth,
      (box.scrollTop + box.clientHeight / 2) / box.scrollHeight,
    ];
    setLevel(level + by);
    onZoom?.();
  }

  useLayoutEffect(() => {
    const box = view.current;
    if (!box || !middle.current) return;
    const [across, down] = middle.current;
    box.scrollTo(
      across * box.scrollWidth - box.clientWidth / 2,
      down * box.scrollHeight - box.clientHeight / 2,
    );
  }, [level]);

  const button = (by: number, label: string, sign: string): JSX.Element => (
    <button
      type="button"
      class="button small quiet icon"
      aria-label={label}
      title={label}
      aria-disabled={!zooms[level + by]}
      onClick={() => zooms[level + by] && change(by)}
    >
      {sign}
    </button>
  );
  const buttons = (
    <>
      {button(-1, messages.zoomOut, '−')}
      {button(1, messages.zoomIn, '+')}
    </>
  );
  return { zoom: zooms[level], buttons };
}
