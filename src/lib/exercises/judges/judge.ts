import type { Json } from '../../trace/values.ts';
import type { Harness } from '../building/program.ts';
import type { RunReader } from '../building/run-reader.ts';
import type { Prose } from '../exercise.ts';

export interface Fault {
  readonly message: Prose;
  /** The step that broke a rule. Without one, the fault is in how the run ended. */
  readonly step?: number;
}

/** One input for a learner's function, and the rules that its run must keep. */
export interface Case extends Omit<Harness, 'entry'> {
  readonly args: readonly Json[];
  /** Ends "Your code goes wrong", as in "with 3 discs". By default, the call itself. */
  readonly label?: Prose;
  /** Reads the recording, outside the sandbox. The run may have been cut short. */
  judge(run: RunReader): Fault | null;
}
