import { memoryStore } from '../../common/store.ts';
import { passClickerKey } from './clicker.ts';
import './projector.css';

interface Projection {
  readonly holder: HTMLElement;
  leave(): void;
}

/** What has the whole screen, if anything has. */
export const projection = memoryStore<Projection | null>(null);

/** The browser resizes the window for a moment after it leaves full screen. */
const SETTLING_MILLISECONDS = 500;

/** What full screen and a picture act on, for a part of a player. */
export function holderOf(part: Element): HTMLElement {
  return (part.closest('[data-holder]') ?? part.closest('.player')) as HTMLElement;
}

/** Takes the rest of the page out of reach of the keyboard. Returns how to bring it back. */
function coverAround(holder: HTMLElement): () => void {
  const marks: [Element, string][] = [
    [holder, 'data-projecting'],
    [document.documentElement, 'data-projector'],
  ];
  for (let part = holder; part !== document.body; part = part.parentElement as HTMLElement) {
    const parent = part.parentElement as HTMLElement;
    marks.push([parent, 'data-around-projected']);
    for (const other of parent.children) {
      if (other !== part && !other.hasAttribute('inert')) marks.push([other, 'inert']);
    }
  }
  for (const [element, name] of marks) element.setAttribute(name, '');
  return () => {
    for (const [element, name] of marks) element.removeAttribute(name);
  };
}

/**
 * Gives a holder the whole screen, in large type. Where the browser refuses full screen, as on an
 * iPhone, it still fills the window.
 */
export function project(holder: HTMLElement, button: HTMLElement): void {
  const stop = new AbortController();
  const options = { signal: stop.signal };
  const { top } = holder.getBoundingClientRect();
  const uncover = coverAround(holder);
  const scrollBack = (): void => scrollBy(0, holder.getBoundingClientRect().top - top);

  function leave(): void {
    stop.abort();
    uncover();
    projection.update(() => null);
    if (document.fullscreenElement) document.exitFullscreen().catch(() => null);
    button.focus({ preventScroll: true });
    if (!holder.isConnected) return;
    scrollBack();
    addEventListener('resize', scrollBack, { signal: AbortSignal.timeout(SETTLING_MILLISECONDS) });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.defaultPrevented || !event.isTrusted) return;
    if (event.key !== 'Escape') passClickerKey(event, holder);
    else if (!holder.querySelector('dialog[open]')) leave();
  }

  document.addEventListener('keydown', onKeyDown, options);
  document.addEventListener(
    'fullscreenchange',
    () => document.fullscreenElement || leave(),
    options,
  );
  document.documentElement.requestFullscreen?.().catch(() => null);
  projection.update(() => ({ holder, leave }));
  // On the button, Space would leave again, where it should play.
  button.closest<HTMLElement>('.player')?.focus({ preventScroll: true });
}
