import type { EventKind } from '../story/story.ts';
import { type HanoiBoard, isMisplaced, type Slot } from './board.ts';
import { isDisc } from './find-pegs.ts';
import { messages } from './messages.ts';
import type { DiscMove } from './rules.ts';

type Slots = HanoiBoard['pegs'];

/** What a change to the pegs amounts to. */
export interface Ruling extends Partial<Pick<HanoiBoard, 'held' | 'move' | 'status'>> {
  readonly event?: EventKind;
  readonly sentence?: string;
}

/** Judges each state of the pegs against the last one in which every disc was on a peg. */
export class Referee {
  readonly discs: readonly number[];
  moves = 0;
  brokeRules = false;
  private settled: Slots;
  private junk: number;
  /** What would be wrong if the run ended now. */
  private unfinished: string | null = null;
  /** The peg that each disc was last settled on, by size. */
  private readonly homes: number[] = [];
  private readonly goal: number;

  constructor(start: Slots, goal = Math.max(2, start.length - 1)) {
    this.goal = goal;
    this.settled = start;
    this.discs = [...new Set(start.flat().filter(isDisc))];
    this.junk = junkIn(start).length;
    start.forEach((peg, index) => {
      for (const disc of peg.filter(isDisc)) this.homes[disc] = index;
    });
  }

  judge(pegs: Slots): Ruling[] {
    const counts: number[] = [];
    const moved: DiscMove[] = [];
    pegs.forEach((peg, to) => {
      for (const disc of peg) {
        if (!isDisc(disc)) continue;
        counts[disc] = (counts[disc] ?? 0) + 1;
        const from = this.homes[disc];
        if (from !== to && from !== undefined) moved.push({ disc, from, to });
      }
    });
    const held = this.discs
      .filter((disc) => !counts[disc])
      .map((disc) => ({ disc, from: this.homes[disc] }));
    const doubled = this.discs.filter((disc) => counts[disc] > 1);
    const status = pegs.some(hasMisplaced) ? 'illegal' : 'playing';

    const junk = junkIn(pegs);
    const isNewJunk = junk.length > this.junk;
    this.junk = junk.length;
    if (isNewJunk) return [this.foul(messages.junk(...junk[junk.length - 1]), { held })];
    if (held.length + doubled.length === 0) return this.settle(pegs, moved, status);

    const wasUnfinished = this.unfinished !== null;
    this.unfinished = held.length > 0 ? messages.lost(held[0].disc) : messages.copied(doubled[0]);
    if (held.length + doubled.length > 1 || (wasUnfinished && moved.length > 0)) {
      return [this.foul(messages.several, { held })];
    }
    const sentence =
      held.length > 0 ? messages.lifted(held[0].disc, held[0].from) : messages.doubled(doubled[0]);
    return [{ held, sentence, status: held.length > 0 ? status : 'playing' }];
  }

  private settle(pegs: Slots, moved: readonly DiscMove[], status: Ruling['status']): Ruling[] {
    const before = this.settled;
    this.settled = pegs;
    this.unfinished = null;
    for (const { disc, to } of moved) this.homes[disc] = to;
    if (moved.length > 1) return [this.foul(messages.several)];
    if (moved.length === 0) {
      const reordered = status === 'illegal' && !before.some(hasMisplaced);
      return [reordered ? this.foul(firstFault(pegs) ?? messages.several) : { status }];
    }
    const [move] = moved;
    this.moves++;
    const made: Ruling = { event: 'move', move, status };
    const wasTop = before[move.from]?.filter(isDisc).at(-1) === move.disc;
    const landing = pegs[move.to];
    const fault = wasTop
      ? (faultAt(landing, landing.indexOf(move.disc)) ??
        faultAt(landing, landing.indexOf(move.disc) + 1))
      : messages.notTop(move.disc);
    if (fault) return [made, this.foul(fault, { move })];
    return this.isSolved()
      ? [made, { event: 'solved', move, status: 'solved', sentence: messages.solved }]
      : [made];
  }

  private foul(sentence: string, details: Ruling = {}): Ruling {
    this.brokeRules = true;
    return { ...details, event: 'illegal', status: 'illegal', sentence };
  }

  private isSolved(): boolean {
    return !this.brokeRules && this.discs.every((disc) => this.homes[disc] === this.goal);
  }

  verdict(): Ruling {
    if (this.brokeRules) return { status: 'illegal', sentence: messages.endIllegal };
    if (this.unfinished) return this.foul(this.unfinished);
    if (!this.isSolved()) return { event: 'stuck', sentence: messages.endStuck(this.goal) };
    const event = this.moves === 0 ? 'solved' : undefined;
    return { event, status: 'solved', sentence: messages.endSolved(this.moves) };
  }
}

function hasMisplaced(peg: readonly Slot[]): boolean {
  return peg.some((_, height) => isMisplaced(peg, height));
}

function junkIn(pegs: Slots): [text: string, peg: number][] {
  const junk: [string, number][] = [];
  pegs.forEach((peg, index) => {
    for (const slot of peg) if (typeof slot === 'string') junk.push([slot, index]);
  });
  return junk;
}

function faultAt(peg: readonly Slot[], height: number): string | null {
  const [disc, below] = [peg[height], peg[height - 1]];
  if (!isDisc(disc) || !isMisplaced(peg, height)) return null;
  return isDisc(below) ? messages.onSmaller(disc, below) : messages.floats(disc);
}

function firstFault(pegs: Slots): string | undefined {
  return pegs.flatMap((peg) => peg.flatMap((_, height) => faultAt(peg, height) ?? []))[0];
}
