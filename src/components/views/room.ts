import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** In CSS pixels, at the usual size of type. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The room inside an element, or null until it is known. Stepping never has to measure. */
export function useRoom(element: RefObject<HTMLElement>): Size | null {
  const [room, setRoom] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const { width, height } = contentRect;
      if (width > 0) setRoom({ width, height });
    });
    observer.observe(element.current as HTMLElement);
    return () => observer.disconnect();
  }, []);
  return room;
}
