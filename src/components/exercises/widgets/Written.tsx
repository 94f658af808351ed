import type { JSX } from 'preact';
import type { WrittenTask } from '../../../lib/exercises/task.ts';
import { CodeEditor } from '../../editor/CodeEditor.tsx';
import { messages } from '../messages.ts';
import type { WidgetProps } from './widget.ts';

const LONGEST = 20_000;

export function Written({
  variant,
  answer,
  onChange,
  onSubmit,
}: WidgetProps<WrittenTask>): JSX.Element {
  const text = typeof answer === 'string' ? answer : '';
  if (variant.task.isCode) {
    return (
      <CodeEditor
        waits
        value={text}
        language={variant.language}
        label={messages.code.own}
        onChange={onChange}
        onRun={() => onSubmit(text)}
      />
    );
  }
  return (
    <label class="field">
      <span>{messages.ownAnswer}</span>
      <textarea
        rows={6}
        maxLength={LONGEST}
        value={text}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
