import type { RefObject } from 'preact';
import { useEffect } from 'preact/hooks';

const SLACK = 4;

/** Lets a mouse drag a scrolling box, as a finger already can. */
export function useDragToPan(box: RefObject<HTMLElement>): void {
  useEffect(() => {
    const element = box.current;
    if (!element) return;
    let held: { x: number; y: number; left: number; top: number } | null = null;
    element.onpointerdown = ({ pointerType, target, x, y }) => {
      // A press on the box itself is a press on its scroll bar.
      const canDrag = pointerType === 'mouse' && target !== element;
      held = canDrag ? { x, y, left: element.scrollLeft, top: element.scrollTop } : null;
    };
    element.onpointermove = ({ buttons, pointerId, x, y }) => {
      if (buttons !== 1) held = null;
      if (!held || Math.hypot(x - held.x, y - held.y) < SLACK) return;
      // Capturing also keeps the release from counting as a click on a node.
      element.setPointerCapture(pointerId);
      element.scrollTo(held.left + held.x - x, held.top + held.y - y);
    };
  }, []);
}
