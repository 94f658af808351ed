import { LANGUAGES } from '../../../lib/languages/languages.ts';
import type { Story } from '../../../lib/puzzles/story/story.ts';
import { sameValue } from '../../../lib/puzzles/story/values.ts';
import type { SourceFile } from '../../../lib/trace/run.ts';
import type { Span, Term } from '../../../lib/trace/terms.ts';
import type { Recording } from '../../../lib/trace/timeline.ts';
import { isRef } from '../../../lib/trace/values.ts';
import { isResult, momentAt } from '../moment.ts';
import { awaitedTerm, lineSoFar } from './line-so-far.ts';
import { isKnown, type Piece, type TermWriter, termWriter } from './write-terms.ts';

/** The statement that made a call. It stands still for as long as the call lasts. */
export interface WaitingLine {
  readonly file: string;
  readonly line: number;
  /** Undefined where no term made the call, as when a loop takes up a generator. */
  readonly awaited: Span | undefined;
  /** The line while it waits. */
  soFar(): readonly Piece[];
  /** The line with the call's result in its place. Null if the result is not what it waits for. */
  withResult(): readonly Piece[] | null;
}

/** What goes on inside the lines of a run. */
export interface Lines {
  /** Null if no line of the program made the call. */
  waitingFor(call: number): WaitingLine | null;
  writerOf(file: string): TermWriter;
}

const VALUE_WIDTH = 26;
const MOST_KEPT = 500;

function once<Result>(work: () => Result): () => Result {
  let kept: [Result] | undefined;
  return () => {
    kept ??= [work()];
    return kept[0];
  };
}

export function readLines(
  recording: Recording,
  files: readonly SourceFile[],
  story?: Story<unknown>,
): Lines {
  const { language } = recording;
  const writers = new Map<string, TermWriter>();
  const lines = new Map<number, WaitingLine | null>();

  function show({ step, value }: Term): string | null {
    if (step === null || step >= recording.length) return null;
    const moment = momentAt(recording, step, { nameOf: story?.nameOf });
    // A function, a class or a module is known by its name in the code.
    if (isRef(value) && /function|opaque/.test(moment.snapshot.object(value).shape)) return null;
    return story?.sketchOf(step, value)?.text ?? moment.show(value, VALUE_WIDTH);
  }

  function writerOf(file: string): TermWriter {
    const text = files.find(({ name }) => name === file)?.text ?? '';
    const writer = writers.get(file) ?? termWriter(text, LANGUAGES[language].syntax.comment, show);
    writers.set(file, writer);
    return writer;
  }

  function read(id: number): WaitingLine | null {
    const { startStep, level } = recording.call(id);
    const workingNow = () => recording.workingAt?.(startStep, level - 1);
    const working = workingNow();
    if (!working || !files.some(({ name }) => name === working.file)) return null;
    const writer = writerOf(working.file);
    const awaited = awaitedTerm(working, id, startStep);
    return {
      file: working.file,
      line: working.span.line,
      awaited: awaited?.span,
      soFar: once(() => lineSoFar(writer, working, startStep, awaited)),
      withResult: once(() => {
        // The run may have grown since the call began.
        const later = workingNow() ?? working;
        const term = awaitedTerm(later, id, startStep);
        const { endStep, result, pauses } = recording.call(id);
        if (term?.call !== id || pauses || !isKnown(term, (endStep ?? -1) + 1)) return null;
        // What `map` comes to is not what its callback gave. A constructor gives nothing itself.
        if (isResult(result, language) && !sameValue(result, term.value)) return null;
        const isUnused =
          later.role === 'other' && later.terms[0] === term && !isResult(term.value, language);
        const text = isUnused ? undefined : writer.value(term)?.text;
        const call = lineSoFar(writer, later, startStep, term).find(
          ({ mark }) => mark === 'awaited',
        );
        return lineSoFar(writer, later, startStep, term, {
          text: text ?? call?.text ?? '',
          mark: 'result',
        });
      }),
    };
  }

  return {
    writerOf,
    waitingFor(call) {
      if (lines.size > MOST_KEPT) lines.clear();
      if (!lines.has(call)) lines.set(call, read(call));
      return lines.get(call) ?? null;
    },
  };
}
