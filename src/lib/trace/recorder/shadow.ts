import type { List } from './intrinsics.ts';

/** Shapes, numbered as `CREATE` numbers them. */
export const ARRAY = 0;
export const RECORD = 1;
export const MAP = 2;
export const SET = 3;
export const FUNCTION = 4;
export const OPAQUE = 5;

/** How to look at the objects that share a prototype. */
export interface Kind {
  readonly shape: number;
  readonly typeName: string;
  readonly label: ((object: object) => string) | null;
}

/** What the trace so far says of an object. Comparing the two finds what a built-in changed. */
export interface Shadow {
  readonly id: number;
  readonly kind: Kind;
  /** An array's cells are `cells[start]` onwards; `size` of them. */
  cells: List<unknown>;
  start: number;
  size: number;
  entries: Map<unknown, unknown> | null;
  label: string;
}
