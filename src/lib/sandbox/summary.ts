import type { Outcome } from '../trace/run.ts';
import type { Recording } from '../trace/timeline.ts';

/** A finished run in a few figures. `calls` and `maxDepth` count the program's own functions. */
export interface Summary {
  readonly status: Outcome['status'];
  readonly steps: number;
  readonly calls: number;
  readonly maxDepth: number;
  readonly output: string;
  /** `message` is the language's own words and then a beginner's. */
  readonly error: { readonly line: number | null; readonly message: string } | null;
}

export function summarise(recording: Recording): Summary {
  const { outcome, length } = recording;
  if (!outcome) throw new Error('This run has not finished.');
  const problem = outcome.status === 'done' ? null : outcome.problem;
  const words = problem && [problem.message, problem.explanation];
  return {
    status: outcome.status,
    steps: length,
    calls: recording.callCount,
    maxDepth: recording.deepestBy(length - 1),
    output: recording.output,
    error: words && {
      line: problem.position?.line ?? null,
      message: (words[1].includes(words[0]) ? words[1] : words.join('\n')).replaceAll('`', ''),
    },
  };
}
