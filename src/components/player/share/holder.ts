import { memoryStore } from '../../common/store.ts';

/** What full screen and a picture act on, for a part of a player. */
export function holderOf(part: Element): HTMLElement {
  return (part.closest('[data-holder]') ?? part.closest('.player')) as HTMLElement;
}

/** While a holder has the whole screen: how to leave. */
export const projection = memoryStore<(() => void) | null>(null);
