import { createContext, type RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** In CSS pixels, at the usual size of type. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** One of several sizes that a picture can take. Its `merit` is 1 for the best, and if not given. */
export interface Option extends Size {
  readonly merit?: number;
  /** It holds only what matters most at each step, and the rest is scrolled to. */
  readonly isPart?: boolean;
}

export type RatedOption = Option & { readonly merit: number };

export type Wants = Size | readonly Option[];

/** Told what each panel wants, by whatever arranges them. */
export const OnWants = createContext<((name: string, wants: Wants) => void) | null>(null);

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
