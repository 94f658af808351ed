// What there is to draw at one step: each object once, in the first scope that reaches it.
import type { Indexing } from '../../../lib/arrays/indexing.ts';
import type { Extents } from '../../../lib/pointers/extents.ts';
import type { Place } from '../../../lib/trace/timeline.ts';
import type { HeapObject, Ref } from '../../../lib/trace/values.ts';
import type { Scope } from './scopes.ts';
import type { Steady } from './steady-pointers.ts';

/** A variable that is written beside its scope's name. */
export interface Chip {
  readonly name: string;
  readonly place: Place;
  text: string;
  readonly isNull: boolean;
  /** Of a C pointer: where its arrow ends, if that is drawn. */
  arrow?: End;
  /** How a C value stands apart. A `target` has an arrow that ends at it. */
  look?: 'pointer' | 'target' | 'dead';
}

/** Where an arrow ends: at a chip, at an item, or at one entry of an item. */
export interface End {
  readonly to: Item | Chip;
  /** The entry's position, and in a table its column. */
  readonly at?: readonly number[];
  /** The memory there was freed. */
  readonly isDead?: boolean;
  /** It is no pointer, and only joins a field to the drawing of its contents. */
  readonly isPart?: boolean;
}

/** Something drawn as cells or as a box. A string has no `object`. */
export interface Item {
  /** Its place in the plan, which other objects take at other steps. */
  slot: string;
  readonly scope: string;
  readonly parent: Item | null;
  readonly value: Ref | string;
  readonly object: HeapObject | null;
  /** The first way found to reach it. */
  readonly path: string;
  /** Its own scope's names for it, then what later frames call it. */
  readonly names: string[];
  ownNames: number;
  /** The variable that its first name stands for. */
  place?: Place;
  /** Of one array that stands for a table: the cells in a row. */
  width?: number;
  /** Arrows from the entries at these positions. */
  readonly links: (End & { readonly position: number })[];
  /** Variables that name something written inside one of its entries. */
  readonly tags: { readonly name: string; readonly position: number }[];
  /** Of C's memory, what else there is to show. */
  readonly memory?: {
    /** Its entries are rows or structs, and not pointers that are written out. */
    readonly isTable: boolean;
    /** What stands after its name, such as its size. */
    readonly note: string;
    readonly isDead: boolean;
    /** The pointer variables that lead to it. */
    readonly pointers: {
      readonly name: string;
      readonly level: number;
      readonly at?: readonly number[];
    }[];
  };
}

export interface Scene {
  readonly scopes: readonly (Scope & { readonly chips: readonly Chip[] })[];
  /** By an object's id, or a string's text. A parent comes before its children. */
  readonly items: ReadonlyMap<number | string, Item>;
  /** Objects that are written inside an entry of an item, as a grid's rows are. */
  readonly inside: ReadonlyMap<number, { readonly item: Item; readonly position: number }>;
}

/** What a scene must know of the whole run. */
export interface Setting {
  readonly indexing: Indexing;
  /** Classes that only wrap a collection. Their fields are shown as variables: `stack.items`. */
  readonly wrappers: ReadonlySet<string>;
  readonly byLevel: boolean;
  /** In C, how much of each array the run uses. */
  readonly extents?: Extents;
  /** In C, what goes by its name, where arrows would be a tangle. */
  readonly steady?: Steady | null;
  /** From `findWidths`. */
  readonly widths?: ReadonlyMap<string, number | undefined>;
  /** The variables that a lesson asks for, in its order. Without it, all. */
  readonly only?: readonly string[];
  /** The parameters of C's `main`, where the program never uses them. */
  readonly idle?: readonly string[];
  /** Nothing in the run changes this object. */
  isConstant(id: number): boolean;
  /** The picture of lists, trees and graphs shows these objects and variables already. */
  isDrawn(id: number, step: number): boolean;
  /** This one is the whole of a picture, whose key bears the name by which the code reaches it. */
  isInKey(id: number, step: number): boolean;
  isTag(place: Place, step: number): boolean;
}

export const MOST_LINKS = 16;
export const MOST_ITEMS = 32;
export const ROWS_SEARCHED = 64;
export const CHIP_LENGTH = 26;

/**
 * Gives an item one more name. A waiting frame's use of that name for another item would only mislead,
 * unless each level of a recursion is on show, and it is what joins one to the next.
 */
export function addName(
  items: Scene['items'],
  item: Item,
  name: string,
  scope: string,
  { byLevel }: Setting,
): void {
  for (const other of byLevel ? [] : items.values()) {
    const at = other.names.indexOf(name, other.ownNames);
    if (other !== item && at >= 0) other.names.splice(at, 1);
  }
  if (!item.names.includes(name)) item.names.push(name);
  if (item.scope === scope) item.ownNames = item.names.length;
}
