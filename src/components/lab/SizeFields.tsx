import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../lib/common/input-error.ts';
import { checkWhole, type Range } from '../../lib/puzzles/check-whole.ts';
import { InputFields } from '../player/live/InputFields.tsx';
import type { Input } from '../player/live/subject.ts';
import '../player/live/live.css';

interface SizeFieldsProps<Key extends string> {
  fields: readonly ({ key: Key; label: string } & Range)[];
  value: Readonly<Record<Key, number>>;
  /** Called only with sizes that are allowed, so the lab keeps its last good ones. */
  onChange: (value: Record<Key, number>) => void;
}

export function SizeFields<Key extends string>({
  fields,
  value,
  onChange,
}: SizeFieldsProps<Key>): JSX.Element {
  const [typed, setTyped] = useState<{ input: Input; over: string; refusal: string } | null>(null);
  const stamp = (sizes: Input): string =>
    fields.map(({ key, max }) => `${sizes[key]}/${max}`).join();
  const current = typed?.over === stamp(value) ? typed : null;

  function onInput(input: Input): void {
    try {
      const sizes = fields.map((field) => [
        field.key,
        checkWhole(input[field.key], field.label, field),
      ]);
      setTyped({ input, over: stamp(input), refusal: '' });
      if (stamp(input) !== stamp(value)) onChange(Object.fromEntries(sizes));
    } catch (error) {
      setTyped({ input, over: stamp(value), refusal: messageOf(error) });
    }
  }

  return (
    <>
      <InputFields
        fields={fields.map((field) => ({ ...field, kind: 'whole' }))}
        input={current?.input ?? value}
        isRefused={!!current?.refusal}
        onInput={onInput}
      />
      {current?.refusal && (
        <span class="field-error lab-refusal" role="alert">
          {current.refusal}
        </span>
      )}
    </>
  );
}
