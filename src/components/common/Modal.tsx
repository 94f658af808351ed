import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface ModalProps {
  label: string;
  onClose: () => void;
  class?: string;
  /** `close` hands focus back to whatever opened it, then calls `onClose`. */
  children: (close: () => void) => ComponentChildren;
}

/** A dialog that is open for as long as it is rendered. */
export function Modal({ label, onClose, class: className, children }: ModalProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class={className} aria-label={label} onClose={onClose}>
      {children(() => dialog.current?.close())}
    </dialog>
  );
}
