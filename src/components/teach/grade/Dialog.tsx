import type { ComponentChildren, JSX } from 'preact';
import { Modal } from '../../common/Modal.tsx';
import { messages } from './messages.ts';
import './dialog.css';

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  readonly wide?: boolean;
  /** Drawn beside the Close button. */
  readonly tools?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Dialog({ title, onClose, wide, tools, children }: Props): JSX.Element {
  return (
    <Modal label={title} class={wide ? 'grade-dialog is-wide' : 'grade-dialog'} onClose={onClose}>
      {(close) => (
        <>
          <div class="grade-dialog-head">
            <h2>{title}</h2>
            <div class="row">
              {tools}
              <button type="button" class="button" onClick={close}>
                {messages.close}
              </button>
            </div>
          </div>
          <div class="grade-dialog-body column">{children}</div>
        </>
      )}
    </Modal>
  );
}
