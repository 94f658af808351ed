import type { Call, Recording } from '../trace/timeline.ts';
import { type WrittenValue, written } from './written.ts';

/** A call as a question speaks of it. */
export interface TracedCall extends Pick<Call, 'startStep' | 'level'> {
  readonly endStep: number;
  readonly parameters: ReadonlyMap<string, WrittenValue>;
  readonly result: WrittenValue;
}

/** Every call of a function, in the order that they began. */
export function tracedCalls(recording: Recording, name: string): TracedCall[] {
  const { language } = recording;
  const calls = Array.from({ length: recording.callCount }, (_, id) => recording.call(id));
  return calls
    .filter((call) => call.name === name)
    .map(({ startStep, level, result, endStep: ended }) => {
      const start = recording.at(startStep);
      const endStep = ended ?? recording.length - 1;
      const parameters = start
        .frame(level)
        .variables.filter(({ isParameter }) => isParameter)
        .map((variable) => [variable.name, written(variable.value, start, language)] as const);
      return {
        startStep,
        endStep,
        level,
        parameters: new Map(parameters),
        result: written(result, recording.at(endStep), language),
      };
    });
}
