import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';

const CLICKER_KEYS = ['PageUp', 'PageDown'];

/**
 * Gives the lab the whole screen, in large type. Where the browser refuses full screen, as on
 * an iPhone, the lab still fills the window.
 */
export function useProjector(lab: RefObject<HTMLElement>): [isOn: boolean, toggle: () => void] {
  const [isOn, setOn] = useState(false);

  useEffect(() => {
    if (!isOn) return;
    const root = document.documentElement;
    const stop = new AbortController();
    const { signal } = stop;

    // A clicker has no way to move the focus, so its keys are passed to whatever can step.
    function onKeyDown(event: KeyboardEvent): void {
      const { key } = event;
      const isTyping = (event.target as Element).closest('textarea, [contenteditable]');
      if (event.defaultPrevented || !event.isTrusted || isTyping) return;
      if (key === 'Escape') setOn(false);
      if (!CLICKER_KEYS.includes(key)) return;
      event.preventDefault();
      const stepper =
        lab.current?.querySelector('.controls') ?? lab.current?.querySelector('.game-layout');
      stepper?.dispatchEvent(
        new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }),
      );
    }

    root.toggleAttribute('data-projector', true);
    document.addEventListener('keydown', onKeyDown, { signal });
    document.addEventListener('fullscreenchange', () => setOn(!!document.fullscreenElement), {
      signal,
    });
    return () => {
      stop.abort();
      root.removeAttribute('data-projector');
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  }, [isOn]);

  function toggle(): void {
    if (!isOn) document.documentElement.requestFullscreen?.().catch(() => null);
    setOn(!isOn);
  }

  return [isOn, toggle];
}
