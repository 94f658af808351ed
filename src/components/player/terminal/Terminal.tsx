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
  /** An old run no longer says which of the kept lines are its own. */
  readonly isOutOfDate?: boolean;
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
export function Terminal({ recording, step, keyboard, isOutOfDate, wholeAs }: Props) {
  const [draft, setDraft] = useState('');
  const [refusal, refuse] = useState<string | null>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  const changeButton = useRef<HTMLButtonElement>(null);
  const isAnswering = useRef(false);
  const isWaiting = waitsForInput(recording.outcome);
  const start = recording.inputBefore ?? 0;
  const hasRead = useMemo(() => typedText(recording.asides) !== '', [recording]);

  // The kept lines stay as they are until others are sent in their place.
  const [changedRun, setChangedRun] = useState<Recording | null>(null);
  const isChanging = changedRun === recording && !isOutOfDate;

  // A change that was overtaken by an edit or another run leaves no lines behind.
  useLayoutEffect(() => {
    if (!changedRun || isChanging) return;
    if (!isAnswering.current) setDraft('');
    setChangedRun(null);
  }, [isChanging]);

  useLayoutEffect(() => {
    const next = field.current;
    if (next && (isAnswering.current || mayTakeFocus(next))) {
      next.focus();
      // The old lines come back selected, so that typing replaces them.
      if (isChanging) next.select();
    } else if (isAnswering.current && document.activeElement === document.body) {
      changeButton.current?.focus({ preventScroll: true });
    }
    isAnswering.current = false;
  }, [recording, isChanging]);

  function send(add: InputChange): void {
    // Lines typed ahead, while the run for the first of them goes on, follow it.
    const replaces = isChanging && !isAnswering.current;
    if (
      (replaces ? start : (keyboard.read().input?.length ?? 0)) + draft.length >
      MOST_CHARACTERS
    ) {
      refuse(words.tooLong(MOST_CHARACTERS));
      return;
    }
    isAnswering.current = true;
    refuse(null);
    setDraft('');
    keyboard.change((typed) => add(replaces ? rewindInput(start)(typed) : typed));
  }

  function toggleChange(): void {
    setDraft(isChanging ? '' : (keyboard.read().input ?? '').slice(start).replace(/\n$/, ''));
    setChangedRun(isChanging ? null : recording);
    refuse(null);
    // Safari does not focus a button that is clicked.
    changeButton.current?.focus();
  }

  return (
    <OutputView
      recording={recording}
      step={step}
      wholeAs={wholeAs}
      note={
        !isOutOfDate &&
        (hasRead || keyboard.read().isInputEnded) && (
          <button
            type="button"
            class="button small no-print"
            ref={changeButton}
            onClick={toggleChange}
          >
            {isChanging ? words.keep : words.change}
          </button>
        )
      }
      foot={
        (isWaiting || isChanging) && (
          <InputForm
            {...{ draft, field, refusal }}
            placeholder={isChanging ? words.startAgain : words.placeholder}
            onDraft={setDraft}
            // Emptying the field of its old lines asks for the first question again.
            onSend={() => send(isChanging && draft === '' ? (typed) => typed : addInput(draft))}
            onEnd={() => send(endInput(draft))}
          />
        )
      }
    />
  );
}
