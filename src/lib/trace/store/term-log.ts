import { REPEATS, type TermEntry } from '../chunk.ts';
import { Column } from './column.ts';

/** A statement or a term as it is written, whatever the occasion. */
export class WrittenTerm {
  readonly entry: TermEntry;
  readonly parent: WrittenTerm | undefined;
  readonly statement: WrittenTerm;
  /** In the order in which they run. */
  readonly operands: WrittenTerm[] = [];
  /** Whether it is, or is inside, a term that runs in each round of a comprehension. */
  readonly isInRound: boolean;

  constructor(entry: TermEntry, parent?: WrittenTerm) {
    this.entry = entry;
    this.parent = parent;
    this.statement = parent?.statement ?? this;
    this.isInRound = parent?.isInRound || (entry[0] & REPEATS) > 0;
    parent?.operands.push(this);
  }
}

/** A run's `TERM` events, in order, and the table that they refer to. */
export class TermLog {
  /** Terms count from 1. */
  readonly written: (WrittenTerm | undefined)[] = [undefined];
  readonly statementsBySite = new Map<unknown, WrittenTerm>();
  readonly ids = new Column();
  readonly values = new Column();
  /** The last step before the recorder gave up terms. */
  stoppedAt = Infinity;

  define(entry: TermEntry): void {
    const { written } = this;
    const term = new WrittenTerm(entry, written[written.length - entry[1]]);
    written.push(term);
    if (!term.parent) for (const site of entry.slice(7)) this.statementsBySite.set(site, term);
  }

  termAt(event: number): WrittenTerm | undefined {
    return this.written[this.ids.get(event)];
  }
}
