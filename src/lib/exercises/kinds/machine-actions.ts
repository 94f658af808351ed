import type { CourseLanguage } from '../../languages/languages.ts';
import type { Json } from '../../trace/values.ts';
import { readNumber } from '../building/plain.ts';
import { proseIn } from '../building/source.ts';
import type { Field, MachineAction, MachineTask } from '../task.ts';
import { kindMessages } from './messages.ts';
import { readValue, showValue } from './typed-value.ts';

const MOST_ACTIONS = 200;

function readField(field: Field, value: unknown): Json {
  if (field.isAnyValue) return readValue(value);
  if (!field.options) return readNumber(value);
  return typeof value !== 'object' && field.options.includes(String(value)) ? String(value) : null;
}

export function fieldsOf(task: MachineTask, verb: MachineAction[0]): readonly Field[] {
  if (verb === 'push') return task.fields;
  return task.result ? [task.result] : [];
}

export function readAction(task: MachineTask, action: unknown): MachineAction | null {
  if (!Array.isArray(action) || (action[0] !== 'push' && action[0] !== 'pop')) return null;
  const values = fieldsOf(task, action[0]).map((field, at) => readField(field, action[at + 1]));
  return values.includes(null) ? null : [action[0], ...values];
}

/** The actions of an answer, up to the first that is not one. */
export function readActions(task: MachineTask, answer: unknown): MachineAction[] {
  const actions: MachineAction[] = [];
  for (const item of Array.isArray(answer) ? answer.slice(0, MOST_ACTIONS) : []) {
    const action = readAction(task, item);
    if (!action) break;
    actions.push(action);
  }
  return actions;
}

/** The frames that some actions leave, bottom first, each as its fields' values. */
export function stackAfter(actions: readonly MachineAction[]): Json[][] {
  const stack: Json[][] = [];
  for (const [verb, ...values] of actions) {
    if (verb === 'push') stack.push(values);
    else stack.pop();
  }
  return stack;
}

/** `True` for Python's readers, where the option is `true`. */
export function codeIn(task: MachineTask, language: CourseLanguage, code: Json): string {
  if (task.isAsWritten) return showValue(`${code}`, language);
  return proseIn(language, `\`${code}\``).slice(1, -1);
}

export function frameText(task: MachineTask, values: Json[], language: CourseLanguage): string {
  const shown = values.map((value) => codeIn(task, language, value));
  // A teacher's function may have more parameters than those that are asked for.
  const args = task.isAsWritten
    ? shown.map((value, at) => `${task.fields[at].name}=${value}`)
    : shown;
  if (task.callee) return `${codeIn(task, language, task.callee)}(${args.join(', ')})`;
  return shown
    .map((value, at) => `${codeIn(task, language, task.fields[at].name)} ${value}`)
    .join(', ');
}

export function actionText(
  task: MachineTask,
  [verb, ...values]: MachineAction,
  language: CourseLanguage,
): string {
  const word = kindMessages.machine.verbs[task.callee ? 'calls' : 'stack'][verb];
  if (verb === 'push') return `${word} ${frameText(task, values, language)}`;
  return [word, ...values.map((value) => codeIn(task, language, value))].join(' ');
}
