import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  codeIn,
  fieldsOf,
  frameText,
  readAction,
  readActions,
  stackAfter,
} from '../../../lib/exercises/kinds/machine-actions.ts';
import { kindMessages } from '../../../lib/exercises/kinds/messages.ts';
import type { Field, MachineAction, MachineTask } from '../../../lib/exercises/task.ts';
import { DiagramView } from '../DiagramView.tsx';
import { messages } from '../messages.ts';
import { TypedAnswer } from './TypedAnswer.tsx';
import { useTurns } from './use-turns.ts';
import type { WidgetProps } from './widget.ts';
import './machine.css';

type Verb = MachineAction[0];

export function Machine(props: WidgetProps<MachineTask>): JSX.Element {
  const { id, variant, answer, verdict, onStartAgain } = props;
  const { task, language } = variant;
  const [values, setValues] = useState<Record<string, string>>({});
  const [missing, setMissing] = useState('');
  const actions = readActions(task, answer);
  const stack = stackAfter(actions);
  const diagram = variant.diagramAfter?.(answer);
  const verbs = kindMessages.machine.verbs[task.callee ? 'calls' : 'stack'];
  const take = useTurns(actions, props);

  function act(verb: Verb): void {
    if (verdict?.score === 1) return;
    const fields = fieldsOf(task, verb);
    const typed = fields.map(({ name }) => values[`${verb} ${name}`]);
    const action = readAction(task, [verb, ...typed]);
    const unfilled = fields.find((_field, at) => !typed[at]) ?? fields[0];
    setMissing(action ? '' : messages.machine.fillIn(codeIn(task, language, unfilled.name)));
    if (action) take(action);
  }

  function fieldView(verb: Verb, { name, options, isAnyValue }: Field): JSX.Element {
    const key = `${verb} ${name}`;
    const label = codeIn(task, language, name);
    const set = (value: string): void => setValues((old) => ({ ...old, [key]: value }));
    if (!options)
      return (
        <TypedAnswer label={label} isNumber={!isAnyValue} value={values[key]} onChange={set} />
      );
    return (
      <fieldset>
        <legend>{label}</legend>
        <div class="segmented">
          {options.map((option) => (
            <label key={option}>
              <input
                type="radio"
                name={`${id} ${key}`}
                value={option}
                checked={values[key] === option}
                onInput={() => set(option)}
              />
              {codeIn(task, language, option)}
            </label>
          ))}
        </div>
      </fieldset>
    );
  }

  function onKeyDown(verb: Verb, event: KeyboardEvent): void {
    if (event.key === 'Enter' && event.target instanceof HTMLInputElement) act(verb);
  }

  return (
    <div class="exercise-machine">
      <div class="exercise-machine-state">
        <figure class="exercise-stack">
          <figcaption class="eyebrow">{messages.machine.stack}</figcaption>
          <ol aria-label={messages.machine.stack} data-empty={messages.machine.empty}>
            {stack.map((frame, level) => (
              <li
                key={level}
                class={`state-box state-mark is-${level === stack.length - 1 ? 'current' : 'waiting'}`}
              >
                {frameText(task, frame, language)}
              </li>
            ))}
          </ol>
        </figure>
        {diagram && <DiagramView diagram={diagram} language={language} />}
      </div>
      {(['push', 'pop'] as const).map((verb) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: it hears Enter in the fields inside.
        <div
          key={verb}
          class="exercise-action"
          data-verb={verb}
          onKeyDown={(event) => onKeyDown(verb, event)}
        >
          {fieldsOf(task, verb).map((field) => fieldView(verb, field))}
          <button
            type="button"
            class="button primary"
            aria-disabled={verdict?.score === 1}
            onClick={() => act(verb)}
          >
            {verbs[verb]}
          </button>
          {verb === 'pop' && (
            <button
              type="button"
              class="button quiet"
              onClick={() => actions.length > 0 && onStartAgain()}
            >
              {messages.startAgain}
            </button>
          )}
        </div>
      ))}
      <p class="field-error exercise-live" role="alert">
        {missing}
      </p>
    </div>
  );
}
