import type { NodeShape } from './node-shapes.ts';

/** How one family of languages writes a trial call, and the code that is supplied with it. */
export interface Dialect {
  /** What stands before a class's name to make an instance. */
  readonly make: string;
  /** An argument as LeetCode prints it, in this language's words. */
  literal(source: string): string;
  declare(name: string, value: string): string;
  /** A list of what `build` makes of each item of `lists`. */
  each(lists: string, build: (item: string) => string): string;
  imports(source: string): string[];
  nodeClass(shape: NodeShape): string;
  /** Functions called `name`. The first two take a list and a class; the last a tree and a value. */
  readonly builders: Record<Builder, (name: string, shape: NodeShape) => string>;
}

export type Builder = NodeShape['kind'] | 'find';

/** The field, if any, by which a node points back to the one that leads to it. */
export function backLink({ others }: NodeShape): string | undefined {
  return others.find((field) => /^(prev|previous|parent)$/.test(field));
}

/** Lines of code, leaving out those that do not apply. */
export function lines(...all: (string | false | undefined)[]): string {
  return all.filter(Boolean).join('\n');
}
