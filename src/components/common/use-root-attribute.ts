import { useLayoutEffect } from 'preact/hooks';

/**
 * Tells the page's style sheet that a part is on it. `:root:has(…)` would do the same, but then the
 * browser searches the whole page again at every step of a player.
 */
export function useRootAttribute(name: string, value = ''): void {
  useLayoutEffect(() => {
    document.documentElement.setAttribute(name, value);
    return () => document.documentElement.removeAttribute(name);
  }, [name, value]);
}
