// Shares a room among a run's structures, and draws each as loosely as its share allows.
import { count, entryOf, largest } from '../../common/collections.ts';
import type { Shapes } from '../find-shapes.ts';
import type { Notes } from '../notes.ts';
import type { Structure } from '../structure.ts';
import type { Extent } from './geometry.ts';
import { graphLayout } from './graph.ts';
import { headsLayout } from './heads.ts';
import { type Layout, metricsOf, type Setting, TAG_HEIGHT } from './layout.ts';
import { listLayout } from './list.ts';
import { treeLayout } from './tree.ts';
import { largestByPlace, takeTurns } from './turns.ts';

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
/** A picture beside another keeps room for its key and its tags. */
const LEAST_ABREAST = 150;
/** No picture asks for more than this, however large its structure. */
const LARGEST: Extent = { width: 1000, height: 620 };
/** More nodes than this never fit, so only one layout of them is made. */
const MOST_WHOLE = 400;
const LOOSENESS = [1, 0.75, 0.5, 0.25, 0];
const LAYOUTS = { list: listLayout, heads: headsLayout, tree: treeLayout, graph: graphLayout };

/** A graph with one way down to each vertex from a single top is best seen hanging from it. */
const branches = ({ kind, nodes }: Structure): boolean =>
  kind === 'graph' &&
  nodes.every(({ into }) => into.every(({ from }) => from === into[0].from)) &&
  count(nodes, ({ into }) => into.length === 0) === 1 &&
  nodes.some(({ out }) => out.length > 1);

type Layouts = (setting: Setting, room: Extent) => Layout;
const known = new WeakMap<Structure, Layouts>();

function layoutsOf(structure: Structure, notes: Notes): Layouts {
  let layouts = known.get(structure);
  if (!layouts) {
    const form = structure.chains ? 'heads' : branches(structure) ? 'tree' : structure.kind;
    const lay = LAYOUTS[form](structure, notes);
    const made = new Map<string, Layout>();
    layouts = (setting, room) => {
      const make = () => lay(metricsOf(structure, notes, setting), room);
      const key = JSON.stringify([setting, form === 'tree' && setting.isSqueezed && room.width]);
      return structure.kind === 'graph' ? make() : entryOf(made, key, make);
    };
    known.set(structure, layouts);
  }
  return layouts;
}

/** If it `isLow`, it takes the least height in which it is whole. */
function fitOne(structure: Structure, notes: Notes, room: Extent, isLow = false): Fit {
  const layouts = layoutsOf(structure, notes);
  const keyLines = Math.min(2, Math.ceil(notes.keyWidth / Math.max(LEAST_ABREAST, room.width)));
  const keyHeight = KEY_HEIGHT * keyLines;
  const lay = (looseness: number, showsNotes = true, spread = looseness): Layout =>
    layouts({ looseness, spread, showsNotes }, { ...room, height: room.height - keyHeight });
  const isNarrow = ({ width }: Extent): boolean => width <= room.width;
  const fits = (layout: Layout): boolean =>
    isNarrow(layout) && layout.height + keyHeight <= room.height;

  function chosen(): Layout {
    // A list that cannot be seen whole may as well have room for its tags.
    const windowed = () =>
      lay(structure.kind === 'list' && !isNarrow(lay(0)) && room.width > 500 ? 0.5 : 0);
    if (structure.nodes.length > MOST_WHOLE)
      return lay(structure.kind === 'list' && room.width > 500 ? 0.5 : 0);
    if (structure.kind !== 'graph' && !isNarrow(lay(0, false))) {
      const squeezed = (showsNotes: boolean): Layout =>
        layouts({ looseness: 0, spread: 0, showsNotes, isSqueezed: true }, room);
      if (isNarrow(squeezed(true))) return squeezed(true);
      const canDrop = notes.widest.length > 0 || structure.kind !== 'tree';
      if (canDrop && isNarrow(squeezed(false))) return squeezed(false);
      // A tree that outgrows its room in the end is still whole until then.
      if (structure.kind === 'tree') return squeezed(true);
    }
    const looseness = (isLow ? [0] : LOOSENESS).find((each) => fits(lay(each)));
    const tight =
      looseness !== undefined ? lay(looseness) : fits(lay(0, false)) ? lay(0, false) : windowed();
    const { setting } = tight.metrics;
    const wider = LOOSENESS.filter((spread) => spread > setting.looseness).map((spread) =>
      lay(setting.looseness, setting.showsNotes, spread),
    );
    return wider.find((layout) => isNarrow(layout) && layout.height <= tight.height) ?? tight;
  }

  const layout = chosen();
  const follows = !fits(layout);
  const under = keyHeight + (follows ? MORE_HEIGHT : 0);
  // Tags pile up higher over a tight row, so it keeps the height of a loose one.
  const { kind, nodes, chains } = structure;
  const isRow = kind === 'list' && !chains && nodes.length <= MOST_WHOLE;
  // A tree that was tightened only for its width still has room for tags under its leaves.
  const foot = kind === 'tree' && !isLow ? layout.metrics.range(TAG_HEIGHT - 4, 0) : 0;
  const wanted = isRow && !isLow ? lay(1).height : layout.height + foot;
  const height = Math.min(wanted, Math.max(LEAST_VIEW, room.height - under));
  const view = { width: room.width, height };
  return { structure, notes, layout, follows, keyHeight, view, height: height + under };
}

const sum = (lengths: readonly number[]): number => lengths.reduce((a, b) => a + b, 0);
const heightsOf = (fits: readonly Fit[]): number[] => fits.map(({ height }) => height);

/** Where the structures' places are in a room. */
export interface Arranged extends Extent {
  /** For each structure. */
  readonly fits: readonly Fit[];
  /** From the top down, each with its places from left to right. */
  readonly shelves: readonly { readonly places: readonly number[]; readonly height: number }[];
}

/** Puts places of some widths side by side while they fit, in their order. */
function shelve(widths: readonly number[], room: number): number[][] {
  const shelves: number[][] = [];
  for (const [place, width] of widths.entries()) {
    const last = shelves.at(-1);
    if (last && sum(last.map((each) => widths[each])) + width <= room) last.push(place);
    else shelves.push([place]);
  }
  return shelves;
}

/** Structures that live at once stand side by side where each is still whole, and else one under another. */
export function arrangeShapes(
  { structures, notes }: Pick<Shapes, 'structures' | 'notes'>,
  room: Extent,
  isLow = false,
): Arranged {
  const turns = takeTurns(structures);
  const widthsAt = (looseness: number): number[] =>
    largestByPlace(
      turns,
      structures.map((structure, at) => {
        if (structures.length === 1 || structure.nodes.length > MOST_WHOLE) return room.width;
        // Tall arrays of lists give up the tags of their indices to stand side by side.
        const showsNotes = looseness > 0 || !structure.indices?.size;
        const setting = { looseness, spread: looseness, showsNotes };
        return Math.max(LEAST_ABREAST, layoutsOf(structure, notes[at])(setting, room).width);
      }),
    );

  function arranged(widths: readonly number[], heightOf: (shelf: number) => number): Arranged {
    const rows = shelve(widths, room.width);
    const totals = rows.map((places) => sum(places.map((place) => widths[place])));
    const fits = structures.map((structure, at) => {
      const { place } = turns[at];
      const shelf = rows.findIndex((places) => places.includes(place));
      const width = Math.floor(room.width * (widths[place] / totals[shelf]));
      return fitOne(structure, notes[at], { width, height: heightOf(shelf) }, isLow);
    });
    const heights = largestByPlace(turns, heightsOf(fits));
    const shelves = rows.map((places) => ({
      places,
      height: largest(places, (place) => heights[place]),
    }));
    const abreast = totals.filter((_, shelf) => rows[shelf].length > 1);
    const width = Math.max(0, ...abreast, ...fits.map(({ layout }) => layout.width));
    return { fits, shelves, width, height: sum(shelves.map(({ height }) => height)) };
  }

  const loose = arranged(widthsAt(1), () => room.height);
  if ((loose.height <= room.height && !isLow) || loose.shelves.length === 1) return loose;
  const widths = widthsAt(0);
  const tight = arranged(widths, () => room.height);
  if (tight.height <= room.height) return tight;
  return arranged(widths, (shelf) =>
    Math.floor((room.height * tight.shelves[shelf].height) / tight.height),
  );
}

const widths = new WeakMap<Shapes, number>();

/** The width of the widest structure, drawn with all the room that it wants. */
function widestOf(shapes: Shapes): number {
  const { structures, notes } = shapes;
  const fits = () => structures.map((each, at) => fitOne(each, notes[at], LARGEST));
  const width = widths.get(shapes) ?? largest(fits(), ({ layout }) => layout.width);
  widths.set(shapes, width);
  return Math.min(LARGEST.width, width);
}

/** A `loose` structure is not tightened to fit a width, and a `low` one is tightened all the way. */
export type Manner = 'loose' | 'low';

/** The room that the pictures would like, within a width and a height. Null if `low` ones are not whole. One that `isBare` has dropped its small type. */
export function naturalSize(
  shapes: Shapes,
  width = LARGEST.width,
  manner?: Manner,
  height = LARGEST.height,
): (Extent & { readonly isBare: boolean }) | null {
  const room = { width: manner === 'loose' ? Math.max(width, widestOf(shapes)) : width, height };
  const natural = arrangeShapes(shapes, room, manner === 'low');
  if (manner === 'low' && natural.fits.some(({ follows }) => follows)) return null;
  const isBare = natural.fits.some(
    ({ notes, layout }) => notes.widest.length > 0 && !layout.metrics.showsNotes,
  );
  return {
    width: Math.min(room.width, Math.max(240, natural.width)),
    height: natural.height,
    isBare,
  };
}
