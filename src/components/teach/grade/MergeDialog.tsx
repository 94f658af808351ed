import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Choice } from './choice.ts';
import { Dialog } from './Dialog.tsx';
import { messages } from './messages.ts';

interface Props {
  readonly choice: Extract<Choice, { kind: 'merge-class' }>;
  readonly onCancel: () => void;
}

const words = messages.choice['merge-class'];

/** Asks, for each part in which a class and its file differ, which to keep. */
export function MergeDialog({ choice: { conflicts, answer }, onCancel }: Props): JSX.Element {
  const [chosen, setChosen] = useState(() =>
    conflicts.filter(({ isFileNewer }) => isFileNewer).map(({ part }) => part),
  );
  const choose = (part: string, isFile: boolean): void =>
    setChosen([...chosen.filter((one) => one !== part), ...(isFile ? [part] : [])]);
  return (
    <Dialog title={words.title} onClose={onCancel}>
      <p>{words.why(conflicts[0].here.schoolClass.name)}</p>
      {conflicts.map((conflict) => (
        <fieldset key={conflict.part} class="column grade-conflict">
          <legend>{conflict.here.gradebook?.assignment.title ?? words.details}</legend>
          {(['here', 'file'] as const).map((side) => (
            <label key={side} class="choice">
              <input
                type="radio"
                name={`part ${conflict.part}`}
                checked={chosen.includes(conflict.part) === (side === 'file')}
                onChange={() => choose(conflict.part, side === 'file')}
              />
              <span>
                {words[side]}{' '}
                {conflict.isFileNewer === (side === 'file') && (
                  <span class="badge is-done">{words.newer}</span>
                )}
                <br />
                <span class="muted">{words.facts(conflict[side])}</span>
              </span>
            </label>
          ))}
        </fieldset>
      ))}
      <div class="row">
        <button type="button" class="button primary" onClick={() => answer(new Set(chosen))}>
          {words.take}
        </button>
        <button type="button" class="button" onClick={() => answer('copy')}>
          {words.copy}
        </button>
      </div>
    </Dialog>
  );
}
