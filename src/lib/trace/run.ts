import type { Language } from '../languages/languages.ts';
import type { Json } from './values.ts';

export interface SourceFile {
  /** A path that imports resolve against, such as `hanoi/recursive.ts`. */
  readonly name: string;
  readonly text: string;
}

/** A line, from 1, of the source as written. */
export interface Position {
  readonly file: string;
  readonly line: number;
  /** The place is past this line, the last of a function that ran to its end with no `return`. */
  readonly isEnd?: true;
}

/** Everything needed to run a program. Plain data, so it can be posted to a worker. */
export interface Run {
  readonly language: Language;
  readonly files: readonly SourceFile[];
  readonly entry: {
    readonly file: string;
    /** A top-level function to call once the file has run. */
    readonly name?: string;
    /** A file beside it, whose names it may use without importing them. Its own names win. */
    readonly helpers?: string;
  };
  readonly args?: readonly Json[];
  /** Without it, the program finds the end of the file. */
  readonly input?: Input;
  /** Gives other random numbers than the usual ones, and the same ones each time. */
  readonly seed?: number;
}

/** A program's standard input. */
export interface Input {
  readonly text: string;
  /**
   * More may come. A program that asks for more than `text` then ends with the limit `input`,
   * and is run again once there is more.
   */
  readonly isOpen?: boolean;
}

export interface Limits {
  readonly steps: number;
  readonly frames: number;
  readonly outputBytes: number;
}

export type LimitName =
  'steps' | 'frames' | 'output' | 'memory' | 'time' | 'source' | 'stopped' | 'input';

/** Why a run did not finish, in its language's words and in a beginner's. */
export interface Problem {
  readonly message: string;
  readonly explanation: string;
  /** Columns count from 1, and are known for syntax errors. */
  readonly position: (Position & { readonly column?: number }) | null;
  /** The step that went wrong; null where the program never started. */
  readonly step: number | null;
}

export type Outcome =
  | { readonly status: 'done' }
  | { readonly status: 'error'; readonly problem: Problem }
  | { readonly status: 'limit'; readonly limit: LimitName; readonly problem: Problem };
