import type { Change, Snapshot, Watch } from '../../trace/timeline.ts';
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
  private readonly watch: Watch;

  constructor(name: string | undefined, watch: Watch) {
    this.name = name;
    this.watch = watch;
    if (name !== undefined) watch.variables.set(name, undefined);
  }

  read({ kind, depth }: Snapshot, changes: readonly Change[]): void {
    if (this.name === undefined) return;
    const { holders, watch } = this;
    const outer = kind === 'call' ? depth - 1 : depth;
    while (holders.length > 0 && holders[holders.length - 1].depth > outer) holders.pop();
    for (const change of changes) {
      const { place } = change;
      if (place.kind !== 'variable' || place.name !== this.name) continue;
      // What is new as a call begins is its parameter.
      this.hold(place.scope, change.kind === 'add' ? depth : outer, change.after);
    }
    const innermost = holders.at(-1);
    const value = innermost?.value ?? this.value;
    this.changed = !sameValue(value, this.value);
    this.value = value;
    if (this.changed) watch.variables.set(this.name, value);
    watch.depth = Math.max(watch.depth, innermost?.depth ?? 0);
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
