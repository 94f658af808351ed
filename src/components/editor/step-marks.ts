export type LineState = 'current' | 'waiting' | 'illegal';

/** What one step of a run shows in one file. Lines count from 1. */
export interface StepMarks {
  readonly states: ReadonlyMap<number, LineState>;
  /**
   * The calls that frames wait for, by line. Each character has a digit: 2 in the nearest frame's
   * call, 1 in another frame's, and 0 elsewhere.
   */
  readonly calls: ReadonlyMap<number, string>;
  /** The line that the step stands on, if it is in this file. */
  readonly current: number | null;
  /** A function has run to its end. The note follows a line, or takes a row of its own below it. */
  readonly end: {
    readonly line: number;
    readonly hasOwnRow: boolean;
    readonly note: string;
  } | null;
}

/** A file's breakpoints, by line. */
export interface LineBreakpoints {
  readonly lines: readonly number[];
  toggle(line: number): void;
}

export interface CallMark {
  readonly from: number;
  readonly to: number;
  readonly className: string;
}

/** The marked stretches of one line of `StepMarks.calls`. */
export function callMarks(digits = ''): CallMark[] {
  return Array.from(digits.matchAll(/1+|2+/g), ({ 0: run, index }) => ({
    from: index,
    to: index + run.length,
    className: run[0] === '2' ? 'awaited-call is-nearest' : 'awaited-call',
  }));
}

export function markClass(state: LineState | undefined): string | undefined {
  return state && `lit-line line-${state}`;
}
