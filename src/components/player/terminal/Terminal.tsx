import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { typedText } from '../../../lib/trace/asides.ts';
import { waitsForInput } from '../../../lib/trace/outcome.ts';
import type { Recording } from '../../../lib/trace/timeline.ts';
import {
  addInput,
  endInput,
  type InputChange,
  rewindInput,
} from '../../../lib/trace/typed-input.ts';
import { OutputView } from '../../views/OutputView.tsx';
import type { Keyboard } from '../player-props.ts';
import { InputForm } from './InputForm.tsx';
import { messages as words } from './messages.ts';
import './terminal.css';

interface Props {
  readonly recording: Recording;
  readonly step: number;
  readonly keyboard: Keyboard;
  /** As `OutputView` takes it. */
  readonly wholeAs?: string;
}

/** It is stored with its program at each key, and goes into its links. */
const MOST_CHARACTERS = 500_000;

/** Someone who is typing elsewhere, or has only opened a link, keeps their place. */
function mayTakeFocus(field: HTMLElement): boolean {
  const { activeElement } = document;
  return (
    activeElement?.matches('button') ||
    !!(field.closest('[data-holder]') ?? field.closest('.player'))?.contains(activeElement)
  );
}

/** The output panel, which also takes the lines that a program asks for. */
export function Terminal({ recording, step, keyboard, wholeAs }: Props) {
  const [draft, setDraft] = useState('');
  const [refusal, refuse] = useState<string | null>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  const changeButton = useRef<HTMLButtonElement>(null);
  const isAnswering = useRef(false);
  const isWaiting = waitsForInput(recording.outcome);
  const start = recording.inputBefore ?? 0;
  const hasRead = useMemo(() => typedText(recording.asides) !== '', [recording]);

  useLayoutEffect(() => {
    const next = field.current;
    if (next && (isAnswering.current || mayTakeFocus(next))) {
      // The old lines come back selected, so that typing replaces them and Enter keeps them.
      if (document.activeElement !== next) next.select();
      next.focus();
    } else if (isAnswering.current && document.activeElement === document.body) {
      changeButton.current?.focus({ preventScroll: true });
    }
    isAnswering.current = false;
  }, [recording]);

  function answer(edit: InputChange, nextDraft = ''): void {
    isAnswering.current = true;
    refuse(null);
    setDraft(nextDraft);
    keyboard.change(edit);
  }

  function send(edit: InputChange): void {
    if (draft.length + (keyboard.read().input?.length ?? 0) <= MOST_CHARACTERS) answer(edit);
    else refuse(words.tooLong(MOST_CHARACTERS));
  }

  function change(): void {
    const lines = (keyboard.read().input ?? '').slice(start).replace(/\n$/, '');
    answer(rewindInput(start), lines);
  }

  return (
    <OutputView
      recording={recording}
      step={step}
      wholeAs={wholeAs}
      note={
        (hasRead || keyboard.read().isInputEnded) && (
          <button type="button" class="button small no-print" ref={changeButton} onClick={change}>
            {words.change}
          </button>
        )
      }
      foot={
        isWaiting && (
          <InputForm
            {...{ draft, field, refusal }}
            onDraft={setDraft}
            onSend={() => send(addInput(draft))}
            onEnd={() => send(endInput(draft))}
          />
        )
      }
    />
  );
}
