import type { Json } from '../../trace/values.ts';
import type { RunReader } from '../building/run-reader.ts';
import type { Field, MachineAction, MachineTask } from '../task.ts';

export interface MachineEvent {
  readonly action: MachineAction;
  readonly step: number;
}

/** What the learner does by hand, and how to find the same in a run. */
export interface Follow extends Omit<MachineTask, 'kind'> {
  events(run: RunReader): MachineEvent[];
}

/** Follows a function's calls and returns. `fields` are its first parameters. */
export function callsOf(callee: string, fields: readonly Field[], result?: Field): Follow {
  return {
    callee,
    fields,
    result: result ?? null,
    events: (run) =>
      run
        .calls(callee)
        .flatMap((call): MachineEvent[] => [
          { action: ['push', ...call.args.slice(0, fields.length)], step: call.startStep },
          { action: result ? ['pop', call.result] : ['pop'], step: call.endStep },
        ])
        .sort((a, b) => a.step - b.step),
  };
}

export interface StackOptions {
  /** Turns an item into its fields. By default the item is the only field. */
  readonly fieldsOf?: (item: Json) => Json[];
  /** Asks at each pop for the first field of the item that comes off. */
  readonly popped?: Field;
}

/** Follows the pushes and pops of an array. */
export function stackOf(
  variable: string,
  fields: readonly Field[],
  { fieldsOf = (item) => [item], popped }: StackOptions = {},
): Follow {
  return {
    callee: null,
    fields,
    result: popped ?? null,
    events(run) {
      const events: MachineEvent[] = [];
      const stack: Json[][] = [];
      for (const { step, size, item } of run.versionsOf(variable)) {
        for (const [first] of stack.splice(size).reverse()) {
          events.push({ action: popped ? ['pop', first] : ['pop'], step });
        }
        while (stack.length < size) {
          const values = fieldsOf(item(stack.length));
          stack.push(values);
          events.push({ action: ['push', ...values], step });
        }
      }
      return events;
    },
  };
}
