import type { Recording } from '../../lib/trace/timeline.ts';

/** A stretch of what a terminal would show. */
export interface Passage {
  readonly kind: 'printed' | 'typed' | 'question';
  readonly text: string;
}

/** A run's output, with its questions and typed lines in their places. */
export interface Transcript {
  readonly length: number;
  /** How much of it is there at a step. */
  lengthAt(step: number): number;
  slice(from: number, to: number): Passage[];
}

export function transcriptOf(recording: Recording): Transcript {
  const { output } = recording;
  const passages: (Passage & { readonly start: number })[] = [];
  /** For each aside that is shown, its step and its length. */
  const added: (readonly [step: number, length: number])[] = [];
  let length = 0;
  let printed = 0;

  function add(kind: Passage['kind'], text: string): void {
    if (text) passages.push({ kind, text, start: length });
    length += text.length;
  }

  for (const { kind, text, step, at } of recording.asides) {
    if (kind !== 'typed' && kind !== 'question') continue;
    // A dialog's answer has a field of its own, so its question seldom ends in a space.
    const shown = kind === 'question' && /\S$/.test(text) ? `${text} ` : text;
    add('printed', output.slice(printed, at));
    add(kind, shown);
    printed = at;
    added.push([step, shown.length]);
  }
  add('printed', output.slice(printed));

  return {
    length,
    lengthAt: (step) =>
      added.reduce(
        (sum, [seenAt, size]) => (seenAt <= step ? sum + size : sum),
        recording.at(step).output.length,
      ),
    slice: (from, to) =>
      passages
        .filter(({ start, text }) => from < to && start < to && start + text.length > from)
        .map(({ kind, text, start }) => ({
          kind,
          text: text.slice(Math.max(0, from - start), to - start),
        })),
  };
}
