import type { Snapshot, Variable } from '../../trace/timeline.ts';
import type { Value } from '../../trace/values.ts';
import { sameValue } from './values.ts';

interface Holder {
  readonly scope: number;
  readonly depth: number;
  value: Value;
}

/** Follows the innermost variable of one name through a run, read in order. */
export class Binding {
  /** Keeps its last value when the variable goes, so that the last step still has a board. */
  value: Value;
  /** Whether the latest step gave it another value. */
  changed = false;
  private readonly holders: Holder[] = [];
  private readonly name: string | undefined;

  constructor(name: string | undefined) {
    this.name = name;
  }

  /** `fresh` are variables that may have begun without a change: parameters and early globals. */
  read({ kind, depth, changes }: Snapshot, fresh: readonly Variable[]): void {
    if (this.name === undefined) return;
    const { holders } = this;
    const outer = kind === 'call' ? depth - 1 : depth;
    while (holders.length > 0 && holders[holders.length - 1].depth > outer) holders.pop();
    for (const { place, after } of changes) {
      if (place.kind !== 'variable' || place.name !== this.name) continue;
      const isParameter = fresh.some((variable) => scopeOf(variable) === place.scope);
      if (!isParameter) this.hold(place.scope, outer, after);
    }
    for (const variable of fresh) {
      if (variable.name !== this.name) continue;
      this.hold(scopeOf(variable), variable.isParameter ? depth : 0, variable.value);
    }
    const value = holders[holders.length - 1]?.value ?? this.value;
    this.changed = !sameValue(value, this.value);
    this.value = value;
  }

  private hold(scope: number, depth: number, value: Value): void {
    // Scopes are numbered as they open, so the holders stay sorted by scope.
    let index = this.holders.length;
    while (index > 0 && this.holders[index - 1].scope > scope) index--;
    const holder = this.holders[index - 1];
    if (holder?.scope === scope) holder.value = value;
    else this.holders.splice(index, 0, { scope, depth, value });
  }
}

function scopeOf({ place }: Variable): number {
  return place.kind === 'variable' ? place.scope : -1;
}
