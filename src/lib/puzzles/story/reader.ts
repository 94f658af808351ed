import type { Recording, Snapshot, Variable } from '../../trace/timeline.ts';
import type { Ref } from '../../trace/values.ts';
import type { ContainerReader } from './container-reader.ts';
import type { Log } from './log.ts';
import type { Bindings, EventKind } from './story.ts';
import type { Fields } from './values.ts';

/** Something that happened to the puzzle, with the state that it left. */
export interface Moment {
  readonly event?: EventKind;
  /** The id of the array that holds the board. */
  readonly array: number;
}

export interface Context {
  readonly recording: Recording;
  readonly bindings: Bindings;
  /** Has already read each step that the reader is given. */
  readonly container: ContainerReader;
}

/** The part of an interpreter that knows one puzzle. */
export interface Reader<Board> {
  readonly moments: Log<Moment>;
  /** Called in order, for each step that changes something or enters or leaves a call. */
  read(step: number, snapshot: Snapshot, fresh: readonly Variable[]): void;
  /** Gives the verdict on a run that finished. */
  conclude(lastStep: number): void;
  boardAt(step: number): Board;
  sentenceAt(step: number): string | null;
  label(snapshot: Snapshot, fields: Fields): string | null;
  nameOf?(object: Ref): string | null;
  /** For a search, whose calls and frames can fail: whether a call stands for a position. */
  searches?(call: number): boolean;
}
