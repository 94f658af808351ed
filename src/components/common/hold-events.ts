/** An event, with what may have changed by the time that it is played back. */
interface Note {
  readonly event: Event;
  readonly pageY: number;
  readonly value: string;
  readonly checked: boolean;
}

/** `EarlyEvents.astro` leaves its notes on a part for as long as that has `data-unheld`. */
type Root = HTMLElement & { earlyNotes?: Note[] };

function noteOf(event: Event): Note {
  const { value, checked } = event.target as HTMLInputElement;
  return { event, pageY: (event as MouseEvent).pageY, value, checked };
}

/** Stored work may have redrawn a button since it was pressed: then the one that says the same. */
function stillThere(target: HTMLElement, root: HTMLElement): HTMLElement {
  if (target.isConnected) return target;
  const words = target.closest('button')?.textContent;
  const alike = [...root.querySelectorAll('button')].filter((one) => one.textContent === words);
  return alike.length === 1 ? alike[0] : target;
}

const isField = (target: unknown): target is HTMLInputElement =>
  target instanceof HTMLInputElement || target instanceof HTMLSelectElement;

function putBack(field: HTMLInputElement, { value, checked }: Note): void {
  // Setting an equal value would move the caret, or wipe a number's lone minus.
  if (field.type !== 'file' && field.value !== value) field.value = value;
  field.checked = checked;
}

/** How to do an event again, in parts; none for an event that needs no script. */
function replayOf(note: Note, root: HTMLElement): (() => void)[] {
  const { event, pageY } = note;
  const target = event.target as HTMLElement;
  if (isField(target)) {
    const fill = (type: string, checked: boolean) => () => {
      putBack(target, { ...note, checked });
      target.dispatchEvent(new Event(type));
    };
    if (event.type === 'input' || event.type === 'change') return [fill(event.type, note.checked)];
    // Playing back may just have checked this radio button, and then choosing it fires no `input`.
    const isChoice = event.type === 'click' || (event as KeyboardEvent).key === ' ';
    if (isChoice && target.type === 'radio') return [fill('input', true), fill('change', true)];
  }
  if (event.type === 'focusin' || event.type === 'change') return [];
  if (target.closest('input, select, label, summary')) return [];
  if (event instanceof KeyboardEvent) {
    const isPress = event.key === ' ' || event.key === 'Enter';
    // The browser turns a press of a button into a click by itself.
    if (event.key === 'Tab' || (isPress && target.closest('button'))) return [];
    if (isPress || event.key.startsWith('Arrow')) event.preventDefault();
    return [() => target.dispatchEvent(new KeyboardEvent(event.type, event))];
  }
  event.preventDefault();
  const { clientX } = event as MouseEvent;
  return ['pointerdown', 'pointerup', 'click'].map((type) => () => {
    const at = { bubbles: true, cancelable: true, clientX, clientY: pageY - scrollY };
    stillThere(target, root).dispatchEvent(new PointerEvent(type, at));
  });
}

/**
 * Keeps the taps, keys and typing that reach a part before its script does. Returns the function
 * that plays them back and stops holding. Scrolling past fires none of these events.
 */
export function holdEvents(root: Root, onEvent: () => void): () => Promise<void> {
  const held: (() => void)[] = [];
  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  const lastTyped = new Map<EventTarget | null, () => void>();
  let isReplaying = false;

  function hold(note: Note): void {
    const { event } = note;
    const { type, target } = event;
    if (type === 'input' && isField(target)) lastTyped.set(target, () => putBack(target, note));
    const replay = replayOf(note, root);
    held.push(...replay);
    if (replay.length > 0) event.stopPropagation();
    onEvent();
  }

  root.removeAttribute('data-unheld');
  root.earlyNotes?.splice(0).forEach(hold);
  for (const type of ['click', 'keydown', 'input', 'change', 'focusin']) {
    root.addEventListener(type, (event) => isReplaying || hold(noteOf(event)), options);
  }
  // Waking empties a field and playing back refills it, so a key pressed meanwhile would land in
  // text that the reader never typed.
  root.addEventListener('beforeinput', ({ target }) => lastTyped.get(target)?.(), options);

  return async () => {
    while (held.length > 0) {
      // Lets the part draw what the last event did.
      await new Promise((resolve) => setTimeout(resolve));
      isReplaying = true;
      held.shift()?.();
      isReplaying = false;
    }
    stop.abort();
  };
}
