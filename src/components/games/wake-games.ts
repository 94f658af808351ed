import { wakeOnApproach, wakeOnTouch } from '../common/wake.ts';
import type { GameData } from './mount.tsx';

/** A game's logic loads when it is reached for. */
export function wakeGames(): void {
  for (const host of document.querySelectorAll<HTMLElement>('[data-built-game]')) {
    const wake = wakeOnTouch<GameData>(host, async (root, data) =>
      (await import('./mount.tsx')).mount(root, data),
    );
    wakeOnApproach(host, wake);
  }
}
