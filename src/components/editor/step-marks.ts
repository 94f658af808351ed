export type LineState = 'current' | 'waiting' | 'illegal';

/** What one step of a run shows in one file. Lines count from 1. */
export interface StepMarks {
  readonly states: ReadonlyMap<number, LineState>;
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

export function markClass(state: LineState | undefined): string | undefined {
  return state && `is-${state} state-mark`;
}
