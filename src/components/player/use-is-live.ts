import { useLayoutEffect, useState } from 'preact/hooks';

/** False in the built page, whose controls can do nothing until their script arrives. */
export function useIsLive(): boolean {
  const [isLive, setLive] = useState(false);
  useLayoutEffect(() => setLive(true), []);
  return isLive;
}
