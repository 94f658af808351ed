import type { RefObject } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Editor } from './create-editor.ts';

/** Fits the editor above a phone's keyboard, which no CSS unit allows for. */
export function useVisibleHeight(frame: RefObject<HTMLElement>, editor: Editor | null): void {
  useEffect(() => {
    const viewport = window.visualViewport;
    const element = frame.current;
    if (!viewport || !element || !editor) return;
    let height = viewport.height * viewport.scale;

    const fit = (): void => {
      const before = height;
      height = viewport.height * viewport.scale;
      element.style.setProperty('--visible-height', `${height}px`);
      const keyboardRose = height < before * 0.8;
      if (!keyboardRose || !element.contains(document.activeElement)) return;
      element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
      editor.revealCaret();
    };

    fit();
    viewport.addEventListener('resize', fit);
    return () => viewport.removeEventListener('resize', fit);
  }, [frame, editor]);
}
