import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface MenuProps {
  /** What opened it. It hangs from there, and follows it in the order of Tab. */
  button: HTMLElement;
  onClose(): void;
  children: ComponentChildren;
}

const GAP = 6;

function place(menu: HTMLElement, button: HTMLElement): void {
  const { right, bottom } = button.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const left = Math.min(right, clientWidth - GAP) - menu.offsetWidth;
  const top = Math.min(bottom + GAP, clientHeight - GAP - menu.offsetHeight);
  menu.style.left = `${Math.max(GAP, left)}px`;
  menu.style.top = `${Math.max(GAP, top)}px`;
}

/** Open for as long as it is drawn. Escape, or a press or the focus elsewhere, closes it. */
export function Menu({ button, onClose, children }: MenuProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const menu = box.current as HTMLElement;
    const stop = new AbortController();
    const options = { signal: stop.signal, capture: true };
    const follow = (): void => place(menu, button);
    const observer = new ResizeObserver(follow);
    // As a popover it escapes the player's clipped edge. An older browser keeps it inside.
    if (menu.showPopover) {
      menu.popover = 'manual';
      menu.showPopover();
      follow();
      observer.observe(menu);
      observer.observe(button);
      for (const type of ['scroll', 'resize']) addEventListener(type, follow, options);
    }

    function closeIfOutside(event: Event): void {
      const path = event.composedPath();
      // Copying without the clipboard's API puts the focus in a field of its own for a moment.
      const isPassing = event.type === 'focusin' && event.target instanceof HTMLTextAreaElement;
      if (!path.includes(menu) && !path.includes(button) && !isPassing) onClose();
    }
    function closeOnEscape(event: KeyboardEvent): void {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      button.focus({ preventScroll: true });
      onClose();
    }
    addEventListener('pointerdown', closeIfOutside, options);
    addEventListener('focusin', closeIfOutside, options);
    addEventListener('keydown', closeOnEscape, options);
    return () => {
      stop.abort();
      observer.disconnect();
    };
  }, []);

  return (
    <div ref={box} class="player-menu" tabIndex={-1} data-own-keys>
      {children}
    </div>
  );
}
