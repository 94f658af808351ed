import { keepLatest } from '../story/keep-latest.ts';
import { Log } from '../story/log.ts';
import type { StoryEntry } from '../story/reader.ts';
import type { ContainerKind, EventKind } from '../story/story.ts';
import type { MazeBoard } from './board.ts';
import { messages } from './messages.ts';
import { directionBetween, type Point, samePoint } from './rules.ts';
import { TileLog } from './tile-log.ts';
import { type Stop, trailTo } from './walk.ts';

/** What stays the same from move to move. */
export interface Setting extends Pick<MazeBoard, 'width' | 'height' | 'start' | 'exits'> {
  readonly array: number;
}

/** A long run has too many entries to word each one, so these are worded when asked for. */
const WORDINGS = {
  move: (stop: Stop) => messages.move(stop.from && directionBetween(stop.from, stop), stop),
  visit: (stop: Stop) => messages.visit(stop.from && directionBetween(stop.from, stop), stop),
  moveAgain: (stop: Stop) =>
    messages.moveAgain(stop.from && directionBetween(stop.from, stop), stop),
  taken: (stop: Stop) => messages.taken(stop, stop.moves),
  takenAgain: messages.takenAgain,
  queued: messages.queued,
  pushed: messages.pushed,
  deadEnd: messages.deadEnd,
  popped: (stop: Stop) => messages.popped(stop.from),
  backOut: (stop: Stop) => messages.backOut(stop.from),
};

const WORDINGS_FOR_A_STACK: typeof WORDINGS = {
  ...WORDINGS,
  queued: messages.pushed,
  taken: (stop) => messages.takenFromTop(stop, stop.moves),
  takenAgain: messages.takenAgainFromTop,
};

export type Words = string | readonly [keyof typeof WORDINGS, Stop];

interface MazeEntry extends StoryEntry {
  readonly setting: Setting;
  readonly walker: Stop | null;
  readonly visited: number;
  readonly status: MazeBoard['status'];
  readonly words: Words | undefined;
}

const views = new WeakMap<MazeBoard, { readonly tiles: TileLog; readonly version: number }>();

/** The state of a maze's story as it is read, and its boards and sentences afterwards. */
export class MazeLog {
  readonly history = new Log<MazeEntry>();
  readonly tiles = new TileLog();
  setting: Setting = { array: 0, width: 0, height: 0, start: null, exits: [] };
  walker: Stop | null = null;
  visited = 0;
  private readonly keep = keepLatest<MazeBoard>();

  note(
    step: number,
    words?: Words,
    event?: EventKind,
    status: MazeBoard['status'] = 'playing',
  ): void {
    const { setting, walker, visited } = this;
    this.history.add(step, {
      array: setting.array,
      event,
      setting,
      walker,
      visited,
      status,
      words,
    });
  }

  isExit(cell: Point): boolean {
    return this.setting.exits.some((exit) => samePoint(exit, cell));
  }

  /** Goes back to how things stood at a step. */
  forgetAfter(step: number): void {
    this.history.forgetAfter(step);
    this.tiles.forgetAfter(step);
    const { last } = this.history;
    if (last) Object.assign(this, { walker: last.walker, visited: last.visited });
  }

  sentencesAt(step: number, container?: ContainerKind): (string | undefined)[] {
    const wordings = container === 'stack' ? WORDINGS_FOR_A_STACK : WORDINGS;
    return this.history
      .madeAt(step)
      .map(({ words }) => (typeof words === 'object' ? wordings[words[0]](words[1]) : words));
  }

  boardAt(step: number): MazeBoard {
    const { tiles } = this;
    const shown = Math.max(step, this.history.steps[0] ?? 0);
    const { setting, walker, visited, status } = this.history.at(shown) ?? {
      ...this,
      status: 'playing' as const,
    };
    const { width, height, start, exits } = setting;
    const version = tiles.versionAt(shown);
    const board = this.keep([setting, walker, visited, status, version], () => ({
      puzzle: 'maze',
      width,
      height,
      start,
      exits,
      status,
      visited,
      walker: walker && { x: walker.x, y: walker.y },
      moves: walker?.moves ?? 0,
      tile: (x, y) => tiles.get(x, y, version),
      trail: () => trailTo(walker),
      changedSince(other) {
        const view = views.get(other);
        const comparable =
          view?.tiles === tiles && other.width === width && other.height === height;
        return comparable ? tiles.between(view.version, version, width) : null;
      },
    }));
    views.set(board, { tiles, version });
    return board;
  }
}
