export const TYPED_IN = 'textarea, [contenteditable]';
/** While a listing is being edited, no step is shown on it. */
const LISTING = '.listing-editor .editor';
const FIELDS = `${TYPED_IN}, input:not([type=range], [type=checkbox])`;

/** What each key stands for, and where an arrow has a use of its own. */
const KEYS: Record<string, [key: string, except?: string]> = {
  PageDown: ['PageDown'],
  PageUp: ['PageUp'],
  ArrowRight: ['PageDown', FIELDS],
  ArrowLeft: ['PageUp', FIELDS],
  ArrowDown: ['PageDown', `${FIELDS}, select, .panel-body`],
  ArrowUp: ['PageUp', `${FIELDS}, select, .panel-body`],
};

/** A clicker has no way to move the focus, so its keys are passed to whatever can step. */
export function passClickerKey(event: KeyboardEvent, holder: HTMLElement): void {
  const [key, except] = KEYS[event.key] ?? [];
  const isModified = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
  const target = event.target as Element;
  if (!key || isModified || target.closest(LISTING) || (except && target.closest(except))) return;
  // In a game the arrows are moves, so only the page keys stand for a step.
  const stepper = holder.querySelector(except ? '.controls' : '.controls, .game-layout');
  if (!stepper) return;
  event.preventDefault();
  event.stopPropagation();
  stepper.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
}
