import { passClickerKey, TYPED_IN } from './clicker.ts';
import { holderOf, projection } from './holder.ts';
import './projector.css';

/** The browser resizes the window for a moment after it leaves full screen. */
const SETTLING_MILLISECONDS = 500;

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

/** A player with fewer panels has room for larger type. */
function sizeType(holder: HTMLElement): void {
  const { dataset } = document.documentElement;
  const size = holder.querySelector(':scope > .stage:not([data-columns="3"])') ? 'roomy' : '';
  if (dataset.projector !== size) dataset.projector = size;
}

/**
 * Fills the window with a button's holder, in large type, whether or not the browser has granted
 * full screen. `top` is where the holder was on screen, and will be again.
 */
export function project(button: HTMLElement, top: number): void {
  if (projection.read()) return;
  const holder = holderOf(button);
  const stop = new AbortController();
  const options = { signal: stop.signal };
  const uncover = coverAround(holder);
  const scrollBack = (): void => scrollBy(0, holder.getBoundingClientRect().top - top);

  // A holder that is taken off the page must give the screen back.
  const watcher = new MutationObserver(() => (holder.isConnected ? sizeType(holder) : leave()));
  sizeType(holder);
  watcher.observe(document.body, { childList: true, subtree: true });

  function leave(): void {
    stop.abort();
    watcher.disconnect();
    uncover();
    projection.update(() => null);
    if (document.fullscreenElement) document.exitFullscreen().catch(() => null);
    if (!holder.isConnected) return;
    // The button may have been drawn afresh since it was pressed.
    holder.querySelector<HTMLElement>('.tool-leave')?.focus({ preventScroll: true });
    scrollBack();
    addEventListener('resize', scrollBack, { signal: AbortSignal.timeout(SETTLING_MILLISECONDS) });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.defaultPrevented || !event.isTrusted) return;
    if (event.key !== 'Escape') passClickerKey(event, holder);
    else if (!holder.querySelector('dialog[open]')) leave();
  }

  // The editor would take the page keys for itself, and a teacher points at code by clicking it.
  function beforeEditor(event: KeyboardEvent): void {
    if ((event.target as Element).closest(TYPED_IN)) passClickerKey(event, holder);
  }

  document.addEventListener('keydown', beforeEditor, { ...options, capture: true });
  document.addEventListener('keydown', onKeyDown, options);
  document.addEventListener(
    'fullscreenchange',
    () => document.fullscreenElement || leave(),
    options,
  );
  projection.update(() => leave);
  // On the button, Space would leave again, where it should play.
  button.closest<HTMLElement>('.player')?.focus({ preventScroll: true });
}
