import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { CellResult } from '../../../lib/notebook/cell-result.ts';
import type { Edit } from '../../../lib/notebook/edits.ts';
import { addInput, endInput, rewindInput, roomForInput } from '../../../lib/notebook/input.ts';
import { NOTEBOOK_LIMITS } from '../../../lib/notebook/notebook.ts';
import { typedText } from '../../../lib/trace/asides.ts';
import { waitsForInput } from '../../../lib/trace/outcome.ts';
import type { Recording } from '../../../lib/trace/timeline.ts';
import { OutputView } from '../../views/OutputView.tsx';
import { messages } from '../messages.ts';
import type { Results } from '../use-results.ts';
import { InputForm } from './InputForm.tsx';
import './terminal.css';

interface Props {
  readonly id: string;
  readonly name: string;
  readonly result: CellResult;
  readonly recording: Recording;
  readonly step: number;
  readonly results: Pick<Results, 'notebook' | 'answer'>;
}

const words = messages.input;

/** Someone who is typing elsewhere, or has only opened a link, keeps their place. */
function mayTakeFocus(field: HTMLElement): boolean {
  const { activeElement } = document;
  return (
    activeElement?.matches('button') || !!field.closest('[data-holder]')?.contains(activeElement)
  );
}

/** The output panel, which also takes the lines that a program asks for. */
export function Terminal({ id, name, result, recording, step, results }: Props) {
  const [draft, setDraft] = useState('');
  const [refusal, refuse] = useState<string | null>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  const changeButton = useRef<HTMLButtonElement>(null);
  const isAnswering = useRef(false);
  const isWaiting = waitsForInput(result.outcome);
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
  }, [result]);

  function answer(edit: Edit, nextDraft = ''): void {
    isAnswering.current = true;
    refuse(null);
    setDraft(nextDraft);
    results.answer(id, edit);
  }

  function send(edit: Edit): void {
    if (draft.length < roomForInput(results.notebook())) answer(edit);
    else refuse(words.tooLong(NOTEBOOK_LIMITS.characters));
  }

  function change(): void {
    const lines = (results.notebook().input ?? '').slice(start).replace(/\n$/, '');
    answer(rewindInput(start), lines);
  }

  return (
    <OutputView
      recording={recording}
      step={step}
      wholeAs={messages.result.output(name)}
      note={
        (hasRead || results.notebook().isInputEnded) && (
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
