import type { Change, Snapshot } from '../../trace/timeline.ts';
import { isRef } from '../../trace/values.ts';
import { Binding } from '../story/binding.ts';
import { Log } from '../story/log.ts';
import type { Context, Moment, Reader } from '../story/reader.ts';
import type { Fields } from '../story/values.ts';
import { joined } from '../story/words.ts';
import { type ArrowsBoard, arrowsBoard, isPosition } from './board.ts';
import { cellsIn, firstArray, wayToCells } from './find-cells.ts';
import { messages } from './messages.ts';
import { afterMove, BLANK, brokenRule, type Cells, isWon, legalMoves, OFFSETS } from './rules.ts';

interface ArrowsMoment extends Moment, Partial<Pick<ArrowsBoard, 'move' | 'status'>> {
  readonly cells: ArrowsBoard['cells'];
  readonly ghost?: number;
  readonly sentence?: string;
}

/** A position, and the one that it was reached from. */
interface Node {
  readonly cells: Cells;
  readonly parent: Node | null;
  readonly moves: number;
}

const keyOf = (cells: ArrowsBoard['cells']): string => cells.join();
const sum = (cells: Cells): number => cells.reduce((total, cell) => total + cell, 0);

export class ArrowsReader implements Reader<ArrowsBoard> {
  readonly moments = new Log<ArrowsMoment>();
  private readonly board: Binding;
  private readonly context: Context;
  private readonly seen = new Map<string, Node>();
  private readonly searchCalls = new Set<number | null>();
  private watched: number[] = [];
  private node: Node | null = null;
  private solution: { readonly step: number; readonly moves: number } | null = null;
  private lastMoveStep = -1;
  private step = 0;
  private state: Pick<ArrowsMoment, 'array' | 'cells'> = { array: 0, cells: [] };

  constructor(context: Context) {
    this.context = context;
    this.board = new Binding(context.bindings.board, context.watch);
  }

  read(step: number, snapshot: Snapshot, changes: readonly Change[]): void {
    this.board.read(snapshot, changes);
    const touched = changes.some((change) => this.concerns(change));
    if (!touched && !this.board.changed) return;
    const way = wayToCells(snapshot, this.board.value);
    this.watched = way.map((object) => object.id);
    for (const id of this.watched) this.context.watch.objects.add(id);
    const array = way.at(-1);
    if (array?.shape !== 'array' || array.size === 0) return;
    const cells = cellsIn(array);
    const before = this.state;
    if (array.id === before.array && keyOf(cells) === keyOf(before.cells)) return;
    this.step = step;
    this.state = { array: array.id, cells };
    const { node } = this;
    const sameArrows = isPosition(cells) && node?.cells.length === cells.length;
    if (node && sameArrows && sum(cells) === sum(node.cells)) {
      this.arrive(node, cells, snapshot, way.length > 2 ? way[way.length - 2].id : null);
    } else if (!node || (this.lastMoveStep < 0 && this.isSettingUp(node, cells))) {
      this.begin(cells, snapshot);
    } else {
      this.unsettle(node, cells);
    }
  }

  /** A frame's other fields change far more often than its position does. */
  private concerns({ place, before, after }: Change): boolean {
    if (place.kind !== 'cell' || !this.watched.includes(place.object)) return false;
    return place.object === this.watched.at(-1) || isRef(before) || isRef(after);
  }

  private isSettingUp(node: Node, cells: ArrowsBoard['cells']): boolean {
    return cells.length !== node.cells.length || isPosition(cells);
  }

  private note(details: Partial<ArrowsMoment>, step = this.step): void {
    this.moments.add(step, { ...this.state, ...details });
  }

  private begin(cells: ArrowsBoard['cells'], snapshot: Snapshot): void {
    this.seen.clear();
    this.node = null;
    if (!isPosition(cells)) {
      this.note({});
      return;
    }
    this.enter({ cells, parent: null, moves: 0 }, snapshot);
    this.note({ sentence: messages.start(cells.indexOf(BLANK)) });
  }

  private enter(node: Node, snapshot: Snapshot): void {
    this.node = node;
    this.seen.set(keyOf(node.cells), node);
    if (snapshot.kind === 'call') this.searchCalls.add(this.context.recording.callAt(this.step));
  }

  private unsettle(node: Node, cells: ArrowsBoard['cells']): void {
    const changed = cells.flatMap((cell, i) => (cell === node.cells[i] ? [] : [i]));
    const value = changed.length === 1 && cells.length === node.cells.length && cells[changed[0]];
    if (value === BLANK) {
      this.note({ sentence: messages.lifted });
    } else if ((value === 1 || value === -1) && node.cells[changed[0]] === BLANK) {
      const ghost = legalMoves(node.cells).find((from) => cells[from] === value);
      this.note({ ghost: ghost ?? changed[0], sentence: messages.halfSwapped });
    } else if (this.moments.last?.sentence === messages.notAPosition) {
      this.note({ status: 'illegal', sentence: messages.notAPosition });
    } else {
      this.note({ event: 'illegal', status: 'illegal', sentence: messages.notAPosition });
    }
  }

  private arrive(node: Node, cells: Cells, snapshot: Snapshot, frame: number | null): void {
    const known = this.seen.get(keyOf(cells));
    let ancestor: Node | null = node;
    while (ancestor && ancestor !== known) ancestor = ancestor.parent;
    if (ancestor === node) this.note({});
    else if (ancestor) this.backOut(node, ancestor, snapshot, frame);
    else this.advance(node, cells, snapshot);
  }

  private backOut(node: Node, to: Node, snapshot: Snapshot, frame: number | null): void {
    const last = this.moments.last;
    if (last && !isWon(node.cells) && legalMoves(node.cells).length === 0) {
      const deadEnd = {
        event: 'dead-end',
        status: 'dead-end',
        sentence: messages.deadEnd,
      } as const;
      this.moments.add(this.step - 1, { ...last, ...deadEnd });
    }
    this.node = to;
    const next = frame === null ? null : snapshot.object({ ref: frame }).get('next');
    const sentence = typeof next === 'number' ? messages.poppedTo(next) : messages.backOut;
    this.note({ event: 'back-out', sentence });
  }

  private advance(current: Node, cells: Cells, snapshot: Snapshot): void {
    const from = cells.indexOf(BLANK);
    const isSwap = keyOf(afterMove(current.cells, from)) === keyOf(cells);
    const parent = isSwap ? current : this.knownParent(cells);
    const rule = parent && brokenRule(parent.cells, from);
    const node = { cells, parent: parent ?? current, moves: (parent ?? current).moves + 1 };
    this.enter(node, snapshot);
    this.lastMoveStep = this.step;
    const move = { from, to: node.parent.cells.indexOf(BLANK) };
    if (!parent || rule) {
      this.note({ event: 'move' });
      const sentence = rule ? messages.brokeRule(from, rule) : messages.notAMove;
      this.note({ event: 'illegal', status: 'illegal', move: parent && move, sentence });
      return;
    }
    const pushed = this.context.container.added.length > 0 && messages.pushed;
    const how = pushed || (snapshot.kind === 'call' ? messages.called : null);
    const sentence = joined([messages.move(cells[move.to], from, move.to), how]) ?? '';
    this.note({ event: 'move', move, sentence });
    if (!isWon(cells)) return;
    this.solution = { step: this.step, moves: node.moves };
    this.note({ event: 'solved', move, sentence: messages.solved });
  }

  /** A search in another order may leap to any position one move on from one that it has seen. */
  private knownParent(cells: Cells): Node | null {
    const blank = cells.indexOf(BLANK);
    for (const offset of OFFSETS) {
      const node = cells[blank + offset] && this.seen.get(keyOf(afterMove(cells, blank + offset)));
      if (node && brokenRule(node.cells, blank) === null) return node;
    }
    return null;
  }

  conclude(lastStep: number): void {
    const { moments, node } = this;
    if (!node) return;
    this.step = lastStep;
    if (this.seen.size === 1 && isWon(node.cells)) {
      this.solution = { step: lastStep, moves: 0 };
      this.note({ event: 'solved' }, moments.steps[moments.steps.length - 1]);
    }
    // Calls that return after the goal are handing the answer back, not taking moves back.
    if (this.solution?.step === this.lastMoveStep) moments.forgetAfter(this.lastMoveStep);
    const { array, cells, move } = moments.last ?? { ...this.state, move: null };
    this.state = { array, cells };
    const brokeRules = moments.entries.some(({ event }) => event === 'illegal');
    if (brokeRules) this.note({ status: 'illegal', sentence: messages.endIllegal });
    else if (!isPosition(cells)) {
      this.note({ event: 'illegal', status: 'illegal', sentence: messages.notAPosition });
    } else if (this.solution)
      this.note({ move, sentence: messages.endSolved(this.solution.moves) });
    else if (this.triedEverything()) this.note({ event: 'no-path', sentence: messages.endNoPath });
    else this.note({ event: 'stuck', sentence: messages.endStuck });
  }

  private triedEverything(): boolean {
    return [...this.seen.values()].every(({ cells }) =>
      legalMoves(cells).every((from) => this.seen.has(keyOf(afterMove(cells, from)))),
    );
  }

  boardAt(step: number): ArrowsBoard {
    const moment = this.moments.at(step) ?? this.moments.entries[0];
    return arrowsBoard(moment?.cells ?? [], moment);
  }

  sentenceAt(step: number): string | null {
    const told = joined(this.moments.madeAt(step).map(({ sentence }) => sentence));
    const { recording } = this.context;
    const unwinding =
      this.moments.at(step)?.event === 'solved' && recording.kindAt(step) === 'return';
    return (
      told ??
      (unwinding && this.searchCalls.has(recording.callAt(step)) ? messages.handedBack : null)
    );
  }

  label(snapshot: Snapshot, fields: Fields): string | null {
    const array = firstArray(snapshot, fields.values());
    const cells = array ? cellsIn(array) : [...fields.values()];
    return cells.length > 2 && isPosition(cells) ? messages.label(cells) : null;
  }

  searches(call: number): boolean {
    return this.searchCalls.size > 1 && this.searchCalls.has(call);
  }
}
