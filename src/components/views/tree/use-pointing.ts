import { useLayoutEffect, useState } from 'preact/hooks';
import type { Recording } from '../../../lib/trace/timeline.ts';

/** How the tree tells of the node that the reader points at. */
export interface Pointing {
  /** By the mouse or the focus; null once that has left. */
  hover(id: number | null): void;
  /** By a click or a tap, which also goes to `step`. It lasts until the run moves on. */
  pick(id: number, step: number): void;
}

interface Pointed {
  readonly id: number;
  readonly step: number;
  readonly recording: Recording;
}

/** The call pointed at. Stepping lets go of it, so that the light goes back to the running call. */
export function usePointing(recording: Recording, step: number): [number | null, Pointing] {
  const [hovered, setHovered] = useState<Pointed | null>(null);
  const [picked, setPicked] = useState<Pointed | null>(null);
  const ifCurrent = (pointed: Pointed | null): Pointed | null =>
    pointed?.step === step && pointed.recording === recording ? pointed : null;
  useLayoutEffect(() => {
    setHovered(ifCurrent);
    setPicked(ifCurrent);
  }, [recording, step]);

  const pointing: Pointing = {
    hover(id) {
      if (id !== (hovered?.id ?? null)) setHovered(id === null ? null : { id, step, recording });
    },
    pick: (id, at) => setPicked({ id, step: at, recording }),
  };
  return [(ifCurrent(hovered) ?? ifCurrent(picked))?.id ?? null, pointing];
}
