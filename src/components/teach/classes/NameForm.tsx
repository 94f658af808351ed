import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { readClassName, type SchoolClass } from '../../../lib/classroom/class/school-class.ts';
import { messageOf } from '../../../lib/common/input-error.ts';
import { readClasses } from '../stored/classes.ts';
import { messages } from './messages.ts';

interface Props {
  /** The class to rename, unless the name is for a new one. */
  readonly of?: SchoolClass;
  readonly onName: (name: string) => Promise<void>;
}

export function NameForm({ of, onName }: Props): JSX.Element {
  const [typed, setTyped] = useState(of?.name ?? '');
  const [error, setError] = useState('');
  const errorId = useId();

  async function submit(): Promise<void> {
    const others = (await readClasses()).filter(({ id }) => id !== of?.id);
    await onName(readClassName(typed, others));
  }

  return (
    <form
      class="column"
      onSubmit={(event) => {
        event.preventDefault();
        submit().catch((cause: unknown) => setError(messageOf(cause)));
      }}
    >
      <label class="field">
        {messages.start.name}
        <input
          type="text"
          value={typed}
          aria-invalid={error !== ''}
          aria-describedby={error ? errorId : undefined}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setError('');
          }}
        />
      </label>
      {error && (
        <p id={errorId} class="field-error" role="alert">
          {error}
        </p>
      )}
      <div>
        <button type="submit" class={of ? 'button' : 'button primary'}>
          {of ? messages.settings.rename : messages.start.submit}
        </button>
      </div>
    </form>
  );
}
