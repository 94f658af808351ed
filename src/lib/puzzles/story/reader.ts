import type { Change, Recording, Snapshot, Watch } from '../../trace/timeline.ts';
import type { Ref } from '../../trace/values.ts';
import type { ContainerReader } from './container-reader.ts';
import type { Log } from './log.ts';
import type { Bindings, EventKind, Story } from './story.ts';
import type { Fields } from './values.ts';

/** Something that happened to the puzzle, with the state that it left. */
export interface StoryEntry {
  readonly event?: EventKind;
  /** The id of the array that holds the board. */
  readonly array: number;
}

export interface Context {
  readonly recording: Recording;
  readonly bindings: Bindings;
  /** What to be told of. `depth` is 0 before each step, and those who need more raise it. */
  readonly watch: Watch;
  /** Has already read each step that the reader is given. */
  readonly container: ContainerReader;
}

/** The part of an interpreter that knows one puzzle. */
export interface Reader<Board> {
  readonly history: Log<StoryEntry>;
  /** Called in order, for the first step and each that is watched for. */
  read(step: number, snapshot: Snapshot, changes: readonly Change[]): void;
  /** Gives the verdict on a run that finished. */
  conclude(lastStep: number): void;
  boardAt(step: number): Board;
  sentenceAt(step: number): string | null;
  label(snapshot: Snapshot, fields: Fields): string | null;
  sketchOf?: Story<Board>['sketchOf'];
  nameOf?(object: Ref): string | null;
  /** For a search, whose calls and frames can fail: whether a call stands for a position. */
  searches?(call: number): boolean;
}
