import { countUpTo } from './count-up-to.ts';

/** Entries in order of their steps. Each holds until the next. */
export class Log<Entry> {
  readonly steps: number[] = [];
  readonly entries: Entry[] = [];

  /** An entry dated before the last one is given the last one's step. */
  add(step: number, entry: Entry): void {
    this.steps.push(Math.max(step, this.steps.at(-1) ?? 0));
    this.entries.push(entry);
  }

  get last(): Entry | undefined {
    return this.entries.at(-1);
  }

  /** The entry in force at a step. */
  at(step: number): Entry | undefined {
    return this.entries[countUpTo(this.steps, step) - 1];
  }

  madeAt(step: number): Entry[] {
    return this.entries.slice(countUpTo(this.steps, step - 1), countUpTo(this.steps, step));
  }

  forgetAfter(step: number): void {
    this.steps.length = this.entries.length = countUpTo(this.steps, step);
  }
}
