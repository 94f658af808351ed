import { useMemo } from 'preact/hooks';
import type { CellResult } from '../../../lib/notebook/cell-result.ts';
import { faultIn } from '../../../lib/trace/outcome.ts';
import type { SourceFile } from '../../../lib/trace/run.ts';
import type { LineState, StepMarks } from '../../editor/step-marks.ts';
import { linesOf } from '../../views/code/code-file.ts';
import { marksAt } from '../../views/code/marks-at.ts';
import { type Lines, readLines } from '../../views/line/read-lines.ts';
import { type Moment, momentAt } from '../../views/moment.ts';

export interface CodeMarks {
  readonly marks: StepMarks;
  /** The call from the argument fields is no line of the text, so the fields are lit for it. */
  readonly callState: LineState | undefined;
  /** The code that the run enters and the editor does not hold; null if there is none. */
  readonly elsewhere: {
    readonly moment: Moment;
    readonly files: SourceFile[];
    readonly isWrong: boolean;
    readonly lines: Lines;
  } | null;
}

/** A call into another cell that comes later than this is shown only while it runs. */
const MOST_CALLS_SEARCHED = 5000;

/** The first other cell whose code is called, so that its panel is there from the first step. */
function otherCellCalled({ recording, inputs }: CellResult, name: string): string | null {
  if (!recording || inputs.cells.length === 1) return null;
  for (let id = 0; id < Math.min(recording.callCount, MOST_CALLS_SEARCHED); id++) {
    const { file } = recording.positionAt(recording.call(id).startStep);
    if (file !== name && inputs.cells.some((cell) => cell.name === file)) return file;
  }
  return null;
}

/** What a step of a cell's result shows on its code. */
export function useCodeMarks(
  result: CellResult | undefined,
  cell: SourceFile,
  step: number,
): CodeMarks | null {
  const { name, text } = cell;
  const called = useMemo(() => result && otherCellCalled(result, name), [result, name]);
  const rows = useMemo(
    () => (result ? linesOf(text).map((source, index) => ({ line: index + 1, source })) : []),
    [result],
  );
  const lines = useMemo(
    () => result?.recording && readLines(result.recording, result.files),
    [result],
  );
  const last = useMemo(
    () => (result?.inputs.call ? linesOf(text.trimEnd()).length : Infinity),
    [result],
  );
  return useMemo(() => {
    if (!result?.recording || !lines) return null;
    const { recording, outcome, files } = result;
    const moment = momentAt(recording, step);
    const isWrong = faultIn(outcome)?.step === step;
    const { states, calls, current, end } = marksAt(moment, { name, rows }, isWrong, lines);
    const marks = {
      states: new Map([...states].filter(([line]) => line <= last)),
      calls,
      current: current !== null && current > last ? null : current,
      end,
    };
    const callState = [...states].find(([line, state]) => line > last && !end && state)?.[1];

    const others = files.filter((file) => file.name !== name);
    const first = others.find((file) => file.name === called);
    const isNeeded = first || others.some((file) => file.name === moment.snapshot.position.file);
    const ordered = first ? [first, ...others.filter((file) => file !== first)] : others;
    return {
      marks,
      callState,
      elsewhere: isNeeded ? { moment, files: ordered, isWrong, lines } : null,
    };
  }, [result, name, step]);
}
