import type { Call, Recording } from '../../trace/timeline.ts';
import type { TestProgram } from './program.ts';

/** What a test's run shows. Only what the test's own lines did is believed. */
export interface Observation {
  /** The test's calls of `check` and of `same`, in order. */
  readonly reports: readonly (Call & { readonly probe: 'check' | 'same' })[];
  readonly isDone: boolean;
  /** The test's calls into the code above it. */
  readonly direct: readonly Call[];
  /** Every call since the test began. */
  calls(): Call[];
  /** What was printed since then, without prompts or spaces at the ends of lines. */
  output(): string;
  /** The line of the test, as it was written, that stood at a step or led to it. */
  lineAt(step: number): number;
}

export function tidyOutput(text: string): string {
  const lines = text.split('\n').map((line) => line.trimEnd());
  return lines.join('\n').replace(/^\n+/, '').trimEnd();
}

/** A prompt is what stands on its line before the input. Everyone words theirs differently. */
function outputFrom({ output, asides }: Recording, start: number): string {
  let [text, from] = ['', start];
  for (const { kind, at } of asides) {
    if (kind !== 'typed' || at < from) continue;
    const printed = output.slice(from, at);
    text += printed.slice(0, printed.lastIndexOf('\n') + 1);
    from = at;
  }
  return tidyOutput(text + output.slice(from));
}

export function observe(recording: Recording, program: TestProgram): Observation {
  const { joined, answerAt, probes, test, run } = program;
  const isInTest = (step: number): boolean =>
    joined.cellAt(recording.positionAt(step)) === answerAt + 1;
  const isTestStatement = (step: number): boolean =>
    recording.kindAt(step) === 'statement' && isInTest(step);
  let start = 0;
  while (test && start < recording.length && !isTestStatement(start)) start++;

  const reports: Observation['reports'][number][] = [];
  const direct: Call[] = [];
  let isDone = false;
  function visit(parent: number | null): void {
    for (const id of recording.children(parent)) {
      const call = recording.call(id);
      if (call.startStep < start) continue;
      if (isInTest(call.startStep)) visit(id);
      else if (recording.positionAt(call.startStep).file !== run.entry.helpers) direct.push(call);
      else if (call.name === probes.done) isDone = true;
      else reports.push({ ...call, probe: call.name === probes.same ? 'same' : 'check' });
    }
  }
  visit(null);

  const hasBegun = start < recording.length;
  const first = hasBegun ? recording.callsBy(start) : recording.callCount;
  return {
    reports,
    direct,
    isDone,
    calls: () =>
      Array.from({ length: recording.callCount - first }, (_, at) => recording.call(first + at)),
    output: () =>
      hasBegun ? outputFrom(recording, test ? recording.at(start).output.length : 0) : '',
    lineAt(step) {
      let at = Math.min(step, recording.length - 1);
      while (at > start && !isTestStatement(at)) at--;
      return joined.toCell(recording.positionAt(at)).line - (test?.offset ?? 0);
    },
  };
}
