import type { Change, Snapshot } from '../../trace/timeline.ts';
import { isRef, type Ref } from '../../trace/values.ts';
import { Binding } from '../story/binding.ts';
import { keepLatest } from '../story/keep-latest.ts';
import { Log } from '../story/log.ts';
import type { Context, Reader, StoryEntry } from '../story/reader.ts';
import { type Fields, fieldsOf } from '../story/values.ts';
import { joined } from '../story/words.ts';
import type { HanoiBoard, Slot } from './board.ts';
import { applyTo, arraysIn, isDisc, type Layout, layoutOf, pegsIn, slotsIn } from './find-pegs.ts';
import { callSentence, jobOf, labelOfJob } from './jobs.ts';
import { messages } from './messages.ts';
import { Referee, type Ruling } from './referee.ts';
import { pegName } from './rules.ts';

/** The pegs themselves are read again from the recording, which already holds them. */
interface HanoiEntry extends StoryEntry, Ruling {
  readonly layout: Layout;
}

export class HanoiReader implements Reader<HanoiBoard> {
  readonly history = new Log<HanoiEntry>();
  private readonly keep = keepLatest<HanoiBoard>();
  private readonly context: Context;
  private readonly board: Binding;
  private readonly names = new Map<number, string>();
  private ids: number[] = [];
  private arrays: Slot[][] = [];
  private layout: Layout = { table: false, topFirst: false };
  private referee = new Referee([]);
  private largest = 0;

  constructor(context: Context) {
    this.context = context;
    this.board = new Binding(context.bindings.board, context.watch);
  }

  read(step: number, snapshot: Snapshot, changes: readonly Change[]): void {
    this.board.read(snapshot, changes);
    const holder = this.board.value;
    if (!isRef(holder)) return;
    let reshaped = this.board.changed;
    let touched = false;
    for (const change of changes) {
      if (change.place.kind !== 'cell') continue;
      const index = this.ids.indexOf(change.place.object);
      touched ||= index >= 0;
      reshaped ||=
        change.place.object === holder.ref || (index >= 0 && !applyTo(this.arrays[index], change));
    }
    if (reshaped) {
      const arrays = arraysIn(snapshot, holder);
      this.ids = arrays.map(({ id }) => id);
      this.arrays = arrays.map(slotsIn);
      for (const id of [holder.ref, ...this.ids]) this.context.watch.objects.add(id);
    } else if (!touched) return;

    const rulings = this.begins()
      ? [this.begin()]
      : this.referee.judge(pegsIn(this.arrays, this.layout));
    for (const ruling of rulings) {
      this.history.add(step, { array: holder.ref, layout: this.layout, ...ruling });
    }
    if (reshaped && !this.layout.table) {
      for (const [peg, id] of this.ids.entries()) this.names.set(id, pegName(peg));
    }
  }

  /** Whether the pegs are still being set up, or have been replaced by a new puzzle. */
  private begins(): boolean {
    const { discs, moves } = this.referee;
    if (moves > 0 && !this.board.changed) return false;
    const count = new Set(this.arrays.flat().filter(isDisc)).size;
    if (moves === 0) return count > discs.length || discs.length === 0;
    return count !== discs.length || this.history.last?.status === 'solved';
  }

  private begin(): Ruling {
    this.layout = layoutOf(this.arrays);
    this.referee = new Referee(pegsIn(this.arrays, this.layout), this.context.bindings.goal);
    const { discs } = this.referee;
    this.largest = Math.max(this.largest, ...discs);
    return { sentence: discs.length > 0 ? messages.start(discs.length) : undefined };
  }

  conclude(lastStep: number): void {
    const { last } = this.history;
    if (!last || this.referee.discs.length === 0) return;
    this.history.add(lastStep, { ...last, event: undefined, ...this.referee.verdict() });
  }

  boardAt(step: number): HanoiBoard {
    const shown = Math.max(step, this.history.steps[0] ?? 0);
    const entry = this.history.at(shown);
    const arrays = entry ? arraysIn(this.context.recording.at(shown), { ref: entry.array }) : [];
    const pegs = entry ? pegsIn(arrays.map(slotsIn), entry.layout) : [];
    return this.keep([entry, JSON.stringify(pegs)], () => ({
      puzzle: 'hanoi',
      discs: Math.max(this.largest, ...pegs.flat().filter(isDisc)),
      pegs: pegs.length > 0 ? pegs : [[], [], []],
      held: entry?.held ?? [],
      move: entry?.move ?? null,
      status: entry?.status ?? 'playing',
    }));
  }

  sentenceAt(step: number): string | null {
    const told = this.history
      .madeAt(step)
      .map(({ event, move, sentence }) =>
        event === 'move' && move ? messages.move(move) : sentence,
      );
    const { recording, container } = this.context;
    const job = container.kind
      ? this.stackSentence(step)
      : callSentence(recording.at(step), this.nameOf);
    return joined([...told, job]);
  }

  private stackSentence(step: number): string | null {
    const { recording, container } = this.context;
    const [now] = container.extents.madeAt(step);
    const before = container.extents.at(step - 1);
    if (!now || now.to === (before?.to ?? 0)) return null;
    const isPop = before !== undefined && now.to < before.to;
    const { array, to } = isPop ? before : now;
    const snapshot = recording.at(isPop ? step - 1 : step);
    const job = jobOf(fieldsOf(snapshot, snapshot.object({ ref: array }).get(to - 1)), this.nameOf);
    return job && (isPop ? messages.popped(job) : messages.pushed(job));
  }

  readonly nameOf = (object: Ref): string | null => this.names.get(object.ref) ?? null;

  label(_: Snapshot, fields: Fields): string | null {
    return labelOfJob(fields, this.nameOf);
  }
}
