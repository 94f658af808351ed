import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { messages } from './messages.ts';
import { STEP_SIZES, type StepSize } from './stepper.ts';

interface StepSizesProps {
  size: StepSize;
  offered: Record<StepSize, unknown>;
  onChoose(choice: { size: StepSize }): void;
}

export function StepSizes({ size, offered, onChoose }: StepSizesProps): JSX.Element {
  const words = messages.controls;
  const names = STEP_SIZES.filter((name) => offered[name] || name === size);
  // Kept from step to step, so that Preact passes over them.
  const options = useMemo(
    () =>
      names.map((name) => (
        <option key={name} value={name}>
          {words.sizes[name]}
        </option>
      )),
    [names.join()],
  );
  return (
    <select
      aria-label={words.size}
      title={words.size}
      value={size}
      onChange={(event) => onChoose({ size: event.currentTarget.value as StepSize })}
    >
      {options}
    </select>
  );
}
