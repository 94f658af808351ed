import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** The style sheet shows it while the drawing's panel is out of sight. Hidden, it draws nothing. */
export function Inset({ children }: { children: ComponentChildren }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [isShown, setShown] = useState(false);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setShown(contentRect.width > 0));
    observer.observe(box.current as HTMLElement);
    return () => observer.disconnect();
  }, []);
  return (
    <div class="drawing-inset" ref={box}>
      {isShown && children}
    </div>
  );
}
