import { useMemo, useRef } from 'preact/hooks';
import type { CellResult } from '../../../../lib/notebook/cell-result.ts';
import { hasAsked } from '../../../../lib/trace/asides.ts';
import { waitsForInput } from '../../../../lib/trace/outcome.ts';
import type { Aside } from '../../../../lib/trace/timeline.ts';
import { outputLengths, type Texts } from './text-wants.ts';

interface Shown {
  /** Null while it is hidden. */
  readonly code: string | null;
  readonly isPage: boolean;
  readonly hasFields: boolean;
  readonly hasOtherCode: boolean;
  readonly hasOutput: boolean;
}

const HEIGHTS = { fields: 44, otherCode: 220, note: 48, verdict: 24, noteRow: 19, foldedNotes: 28 };
const NOTE = { columns: 46, mostRows: 5 };

/** A compiler's warning is long. The first note is shown whole, and the rest fold into one row. */
function furtherRowsOf(notes: readonly Aside[]): number {
  if (notes.length === 0) return 0;
  const rows = Math.min(NOTE.mostRows, Math.ceil(notes[0].text.length / NOTE.columns));
  return rows - 1 + (notes.length > 1 ? 1 : 0);
}

/** The sizes of a run's code and output. Neither typing nor stepping changes them. */
export function useTexts(result: CellResult | undefined, shown: Shown): Texts | null {
  const { code, isPage, hasFields, hasOtherCode, hasOutput } = shown;
  const hasWaited = useRef(false);
  return useMemo(() => {
    const recording = result?.recording;
    if (!recording) return null;
    const { outcome } = result;
    const hasFailed = outcome.status !== 'done' && !waitsForInput(outcome);
    hasWaited.current ||= waitsForInput(outcome);
    const notes = recording.asides.filter(({ kind }) => kind === 'note');
    const hasNote = hasFailed || notes.length > 0;
    const furtherRows = furtherRowsOf(notes) * HEIGHTS.noteRow;
    const extra =
      (hasFields ? HEIGHTS.fields : 0) +
      (hasOtherCode ? HEIGHTS.otherCode : 0) +
      furtherRows +
      (hasNote ? HEIGHTS.note : isPage ? 0 : HEIGHTS.verdict);
    const folded =
      notes.length === 0 ? 0 : furtherRows + (hasFailed ? 0 : HEIGHTS.note - HEIGHTS.foldedNotes);
    const lines = code?.replaceAll('\t', '    ').split('\n');
    return {
      code: lines && { lines, extra, folded },
      output: hasOutput
        ? {
            lengths: outputLengths(recording),
            asks: hasAsked(recording),
            waits: waitsForInput(outcome),
            hasWaited: hasWaited.current,
          }
        : undefined,
      notice: hasFailed ? outcome.problem.explanation.length : 0,
    };
  }, [result, code === null, hasOutput]);
}
