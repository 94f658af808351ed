import { ownVariables } from '../../../lib/arrays/paths.ts';
import type { Snapshot, Variable } from '../../../lib/trace/timeline.ts';
import type { Setting } from './scene.ts';

/** The top level, or a frame. */
export interface Scope {
  /** The same for each frame that takes this one's place in the panel. */
  readonly key: string;
  /** Empty for the top level, whose level is -1. */
  readonly name: string;
  readonly level: number;
  readonly isRunning: boolean;
  readonly variables: readonly Variable[];
}

export const TOP_LEVEL = '';
const BOTTOM_FRAMES = 4;
const TOP_FRAMES = 8;
const MOST_VARIABLES = 60;

/**
 * The scopes on show, outermost first. A function that calls itself has a place for each of its
 * frames if `byLevel`, and otherwise one place, which its innermost frame takes.
 */
export function scopesOf(snapshot: Snapshot, { byLevel, only, idle }: Setting): Scope[] {
  const { depth } = snapshot;
  const scopes = new Map<string, Scope>();
  const counts = new Map<string, number>();
  for (let level = -1; level < depth; level++) {
    if (level === BOTTOM_FRAMES) level = Math.max(level, depth - TOP_FRAMES);
    const name = level < 0 ? TOP_LEVEL : snapshot.frame(level).name;
    const count = counts.get(name) ?? 0;
    counts.set(name, count + 1);
    const key = level < 0 ? TOP_LEVEL : `${name} ${byLevel ? count : 0}`;
    const all = ownVariables(snapshot, level)
      .filter(({ name }) => !/^__\w+__$/.test(name) && !idle?.includes(name))
      .slice(0, MOST_VARIABLES);
    const variables = only?.flatMap((wanted) => all.filter(({ name }) => name === wanted)) ?? all;
    scopes.set(key, { key, name, level, isRunning: level === depth - 1, variables });
  }
  return [...scopes.values()];
}
