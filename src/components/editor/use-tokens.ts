import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Language } from '../../lib/trace/run.ts';
import { plainTokens, type TokenLines } from './tokens.ts';

let highlight: ((text: string, language: Language) => TokenLines) | null = null;

/** Plain lines at once, and coloured ones when the highlighter has loaded. */
export function useTokens(text: string, language: Language): TokenLines {
  const [loaded, setLoaded] = useState(highlight !== null);
  useEffect(() => {
    if (loaded || text === '') return;
    import('./highlight.ts').then(
      (module) => {
        highlight = module.highlight;
        setLoaded(true);
      },
      // Uncoloured code still reads, and the next change of text tries again.
      () => {},
    );
  }, [loaded, text]);
  return useMemo(
    () => (loaded && highlight ? highlight(text, language) : plainTokens(text)),
    [loaded, text, language],
  );
}
