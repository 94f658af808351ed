import { countUpTo } from '../../puzzles/story/count-up-to.ts';

/** A value that changes as the run goes on. */
export class History<T> {
  readonly steps: number[] = [];
  readonly values: T[] = [];
  latest: T;

  constructor(first: T) {
    this.latest = first;
    this.set(0, first);
  }

  set(step: number, value: T): void {
    if (this.steps.at(-1) !== step) this.steps.push(step);
    this.values[this.steps.length - 1] = value;
    this.latest = value;
  }

  at(step: number): T {
    return this.values[countUpTo(this.steps, step) - 1];
  }
}
