import { InputError } from '../../lib/common/input-error.ts';
import { checkWhole } from '../../lib/puzzles/check-whole.ts';
import type { TracedProgram } from '../../lib/trace/program.ts';
import type { Json } from '../../lib/trace/values.ts';
import type { Input, InputField, Subject } from '../player/live/subject.ts';
import type { FigureSource } from './figure.ts';
import { messages } from './messages.ts';

const examples = import.meta.glob<TracedProgram>('../../lib/examples/**/*.ts', {
  query: '?traced',
  import: 'default',
});

const LIST_ITEM = { min: -999, max: 999 };

export async function loadExample(example: string): Promise<TracedProgram> {
  const load = examples[`../../lib/examples/${example}`];
  if (!load) throw new InputError(`There is no file src/lib/examples/${example}.`);
  return load();
}

function check(field: InputField, value: unknown): void {
  const { label } = field;
  if (field.kind === 'whole') checkWhole(value, label, field);
  if (field.kind !== 'text' && field.kind !== 'list') return;
  const items = value as string | unknown[];
  if (items.length > field.longest)
    throw new InputError(messages.tooLong[field.kind](label, field.longest));
  if (Array.isArray(items))
    for (const item of items) checkWhole(item, messages.eachOf(label), LIST_ITEM);
}

/** A small program with no puzzle, and so no board. */
export async function exampleSubject(source: FigureSource): Promise<Omit<Subject, 'files'>> {
  const { example = '', call, input: defaultInput = {} } = source;
  const fields = Object.entries(source.fields ?? {}).map(([key, rule]): InputField => {
    const named = { key, label: key, ...rule };
    if ('min' in named) return { kind: 'whole', ...named };
    return { kind: Array.isArray(defaultInput[key]) ? 'list' : 'text', ...named };
  });
  function args(given: unknown): Json[] {
    const input = given as Input;
    for (const field of fields) check(field, input[field.key]);
    return Object.values(input) as Json[];
  }
  return { traced: await loadExample(example), entry: call, fields, defaultInput, args };
}
