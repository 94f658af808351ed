import type { JSX } from 'preact';
import { proseIn } from '../../../lib/exercises/building/source.ts';
import { optionText } from '../../../lib/exercises/option-codes.ts';
import type { PredictTask } from '../../../lib/exercises/task.ts';
import { messages } from '../messages.ts';
import { Phrase } from '../Prose.tsx';
import { TypedAnswer } from './TypedAnswer.tsx';
import type { WidgetProps } from './widget.ts';
import './predict.css';

export function Predict({ id, variant, answer, onChange }: WidgetProps<PredictTask>): JSX.Element {
  const { response } = variant.task;
  const label = proseIn(variant.language, variant.task.label);
  const phrase = (text: string): JSX.Element => <Phrase text={proseIn(variant.language, text)} />;

  if (!('options' in response)) {
    const form = { isNumber: response.kind === 'number', hasLines: response.kind === 'lines' };
    return <TypedAnswer label={label} {...form} value={answer} onChange={onChange} />;
  }

  if (response.kind === 'choice') {
    const areShort = response.options.every((option) => optionText(option).length <= 12);
    return (
      <fieldset>
        <legend>{phrase(label)}</legend>
        <div class="exercise-choices" data-short={areShort}>
          {response.options.map((option) => (
            <label key={option} class="choice">
              <input
                type="radio"
                name={id}
                value={option}
                checked={answer === option}
                onInput={() => onChange(option)}
              />
              <span>{phrase(optionText(option))}</span>
            </label>
          ))}
        </div>
      </fieldset>
    );
  }

  const items = Array.isArray(answer) ? answer.filter((item) => typeof item === 'string') : [];
  return (
    <fieldset class="exercise-sequence">
      <legend>{phrase(label)}</legend>
      <div class="exercise-tray" aria-live="polite">
        {items.length === 0 && <span class="muted">{messages.sequence.empty}</span>}
        {items.map((item, index) => (
          <span key={index} class="exercise-chip">
            {phrase(optionText(item))}{' '}
          </span>
        ))}
      </div>
      <div class="row">
        {response.options.map((option) => (
          <button
            key={option}
            type="button"
            class="button"
            value={option}
            onClick={() => onChange([...items, option])}
          >
            {phrase(optionText(option))}
          </button>
        ))}
        <button
          type="button"
          class="button quiet no-print"
          aria-disabled={items.length === 0 || undefined}
          onClick={() => onChange(items.slice(0, -1))}
        >
          {messages.sequence.removeLast}
        </button>
      </div>
    </fieldset>
  );
}
