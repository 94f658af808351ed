import { useEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../lib/common/input-error.ts';
import { fromFragment, type LabLink } from '../../lib/lab/link.ts';

/** Opens the link in the address, now and whenever it changes. Returns why it could not. */
export function useLabLink<State>(
  link: LabLink<State>,
  onOpen: (state: State) => void,
): string | null {
  const [refusal, setRefusal] = useState<string | null>(null);
  const latest = useRef(onOpen);
  latest.current = onOpen;

  useEffect(() => {
    function open(): void {
      try {
        const state = fromFragment(link, location.hash);
        if (state !== null) latest.current(state);
        setRefusal(null);
      } catch (error) {
        setRefusal(messageOf(error));
      }
    }
    open();
    addEventListener('hashchange', open);
    return () => removeEventListener('hashchange', open);
  }, [link]);

  return refusal;
}
