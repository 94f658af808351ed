// Shares a room among a run's structures, and draws each as loosely as its share allows.
import { entryOf, largest } from '../collections.ts';
import type { Shapes } from '../find-shapes.ts';
import type { Notes } from '../notes.ts';
import type { Structure } from '../structure.ts';
import type { Extent } from './geometry.ts';
import { graphLayout } from './graph.ts';
import { type Layout, metricsOf } from './layout.ts';
import { listLayout } from './list.ts';
import { treeLayout } from './tree.ts';

/** A structure's part of the room, the same at every step. */
export interface Fit {
  readonly structure: Structure;
  readonly notes: Notes;
  readonly layout: Layout;
  /** What is seen of the layout at once. */
  readonly view: Extent;
  /** The layout is larger than the view, which follows the action. */
  readonly follows: boolean;
  /** The heights of the lines under the view. */
  readonly keyHeight: number;
  readonly height: number;
}

export const MORE_HEIGHT = 26;
const KEY_HEIGHT = 20;
const LEAST_VIEW = 96;
/** No picture asks for more than this, however large its structure. */
const LARGEST: Extent = { width: 1000, height: 620 };
const LOOSENESS = [1, 0.75, 0.5, 0.25, 0];
const LAYOUTS = { list: listLayout, tree: treeLayout, graph: graphLayout };

const known = new WeakMap<
  Structure,
  (looseness: number, showsNotes: boolean, room: number) => Layout
>();

function layoutsOf(structure: Structure, notes: Notes) {
  let layouts = known.get(structure);
  if (!layouts) {
    const lay = LAYOUTS[structure.kind](structure);
    const made = new Map<string, Layout>();
    layouts = (looseness, showsNotes, room) => {
      const make = () => lay(metricsOf(structure, notes, looseness, showsNotes), room);
      return structure.kind === 'graph'
        ? make()
        : entryOf(made, `${looseness} ${showsNotes}`, make);
    };
    known.set(structure, layouts);
  }
  return layouts;
}

function fitOne(structure: Structure, notes: Notes, room: Extent): Fit {
  const layouts = layoutsOf(structure, notes);
  const keyHeight =
    KEY_HEIGHT * (notes.keyLength > 0 ? (notes.keyLength > 2 && room.width < 460 ? 2 : 1) : 0);
  const fits = ({ width, height }: Extent) =>
    width <= room.width && height + keyHeight <= room.height;
  const result = (layout: Layout, follows: boolean): Fit => {
    const under = keyHeight + (follows ? MORE_HEIGHT : 0);
    const height = Math.min(layout.height, Math.max(LEAST_VIEW, room.height - under));
    return {
      structure,
      notes,
      layout,
      follows,
      keyHeight,
      view: { width: room.width, height },
      height: height + under,
    };
  };
  if (structure.nodes.length <= 400) {
    for (const looseness of LOOSENESS) {
      const layout = layouts(looseness, true, room.width);
      if (fits(layout)) return result(layout, false);
    }
    const bare = layouts(0, false, room.width);
    if (fits(bare)) return result(bare, false);
  }
  // A list that cannot be seen whole may as well have room for its tags.
  const isLong = structure.kind === 'list' && room.width > 500;
  return result(layouts(isLong ? 0.5 : 0, true, room.width), true);
}

/** One under another. */
export function fitShapes({ structures, notes }: Shapes, room: Extent): Fit[] {
  const wants = structures.map((structure, at) => fitOne(structure, notes[at], room));
  const total = wants.reduce((sum, { height }) => sum + height, 0);
  if (total <= room.height || wants.length === 1) return wants;
  return wants.map(({ structure, notes, height }) =>
    fitOne(structure, notes, {
      width: room.width,
      height: Math.floor((room.height * height) / total),
    }),
  );
}

/** The room that the pictures would like, if they may be `width` wide. */
export function naturalSize(shapes: Shapes, width = LARGEST.width): Extent {
  const fits = shapes.structures.map((structure, at) =>
    fitOne(structure, shapes.notes[at], { ...LARGEST, width }),
  );
  return {
    width: Math.min(
      width,
      Math.max(
        240,
        largest(fits, ({ layout }) => layout.width),
      ),
    ),
    height: fits.reduce((sum, { height }) => sum + height, 0),
  };
}
