/** An event, with what may have changed by the time that it is played back. */
interface Note {
  readonly event: Event;
  readonly pageY: number;
  readonly value: string;
  readonly checked: boolean;
}

/** `EarlyEvents.astro` leaves its notes on a part for as long as that has `data-unheld`. */
type Root = HTMLElement & { earlyNotes?: Note[] };

/** What a field has on screen, whatever `setAside` tells scripts that it has. */
const textIn = (field: HTMLInputElement): string =>
  Reflect.get(Object.getPrototypeOf(field), 'value', field);

function noteOf(event: Event): Note {
  const field = event.target as HTMLInputElement;
  const { pageY } = event as MouseEvent;
  return { event, pageY, value: textIn(field), checked: field.checked };
}

/**
 * Waking empties a field and playing back refills it, which would spoil the text, the caret and the
 * selection of a reader who is still typing. So scripts get a stand-in for its value, until the
 * function that this returns is called.
 */
function setAside(field: HTMLInputElement): () => void {
  Object.defineProperty(field, 'value', { value: field.value, writable: true, configurable: true });
  return () => {
    const { value } = field;
    Reflect.deleteProperty(field, 'value');
    // Setting an equal value would move the caret, or wipe a number's lone minus.
    if (field.value !== `${value}`) field.value = value;
  };
}

/** Stored work may have redrawn a button since it was pressed: then the one that says the same. */
function stillThere(target: HTMLElement, root: HTMLElement): HTMLElement {
  if (target.isConnected) return target;
  const words = target.closest('button')?.textContent;
  const alike = [...root.querySelectorAll('button')].filter((one) => one.textContent === words);
  return alike.length === 1 ? alike[0] : target;
}

const isField = (target: unknown): target is HTMLInputElement =>
  (target as Element).matches('input, select, textarea');

/** How to do an event again, in parts; none for an event that needs no script. */
function replayOf(note: Note, root: HTMLElement): (() => void)[] {
  const { event, pageY } = note;
  const target = event.target as HTMLElement;
  if (isField(target)) {
    const fill = (type: string, checked: boolean) => () => {
      if (target.type !== 'file') target.value = note.value;
      target.checked = checked;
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
  const typedIn = new Map<HTMLInputElement, () => void>();
  let isReplaying = false;

  function hold(note: Note): void {
    const { event } = note;
    const { type, target } = event;
    const isTyped = type === 'input' && isField(target) && /text|number/.test(target.type);
    if (isTyped && !typedIn.has(target)) typedIn.set(target, setAside(target));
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

  return async () => {
    while (held.length > 0) {
      // Lets the part draw what the last event did.
      await new Promise((resolve) => setTimeout(resolve));
      isReplaying = true;
      held.shift()?.();
      isReplaying = false;
    }
    stop.abort();
    for (const handBack of typedIn.values()) handBack();
  };
}
