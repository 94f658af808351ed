// Shares a room among a run's structures, and draws each as loosely as its share allows.
import { count, entryOf, largest } from '../collections.ts';
import type { Shapes } from '../find-shapes.ts';
import type { Notes } from '../notes.ts';
import type { Structure } from '../structure.ts';
import type { Extent } from './geometry.ts';
import { graphLayout } from './graph.ts';
import { type Layout, metricsOf, type Setting } from './layout.ts';
import { listLayout } from './list.ts';
import { treeLayout } from './tree.ts';
import { placeHeights, takeTurns } from './turns.ts';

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
/** More nodes than this never fit, so only one layout of them is made. */
const MOST_WHOLE = 400;
const LOOSENESS = [1, 0.75, 0.5, 0.25, 0];
const LAYOUTS = { list: listLayout, tree: treeLayout, graph: graphLayout };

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
    const lay = LAYOUTS[branches(structure) ? 'tree' : structure.kind](structure);
    const made = new Map<string, Layout>();
    layouts = (setting, room) => {
      const make = () => lay(metricsOf(structure, notes, setting), room);
      return structure.kind === 'graph' ? make() : entryOf(made, JSON.stringify(setting), make);
    };
    known.set(structure, layouts);
  }
  return layouts;
}

function fitOne(structure: Structure, notes: Notes, room: Extent): Fit {
  const layouts = layoutsOf(structure, notes);
  const keyLines =
    notes.keyLength > 1 && 105 * notes.keyLength > room.width ? 2 : Math.min(1, notes.keyLength);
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
    if (structure.kind === 'list' && !isNarrow(lay(0, false))) {
      const squeezed = [true, false]
        .map((showsNotes) =>
          layouts({ looseness: 0, spread: 0, showsNotes, isSqueezed: true }, room),
        )
        .find(isNarrow);
      if (squeezed) return squeezed;
    }
    const looseness = LOOSENESS.find((each) => fits(lay(each)));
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
  const { kind, nodes } = structure;
  const wanted = kind === 'list' && nodes.length <= MOST_WHOLE ? lay(1).height : layout.height;
  const height = Math.min(wanted, Math.max(LEAST_VIEW, room.height - under));
  const view = { width: room.width, height };
  return { structure, notes, layout, follows, keyHeight, view, height: height + under };
}

const sum = (heights: readonly number[]): number => heights.reduce((a, b) => a + b, 0);
const heightsOf = (fits: readonly Fit[]): number[] => fits.map(({ height }) => height);

/** For each structure. Their places are one under another. */
export function fitShapes({ structures, notes }: Shapes, room: Extent): Fit[] {
  const turns = takeTurns(structures);
  const wants = structures.map((structure, at) => fitOne(structure, notes[at], room));
  const heights = placeHeights(turns, heightsOf(wants));
  const total = sum(heights);
  if (total <= room.height || heights.length === 1) return wants;
  return wants.map(({ structure, notes }, at) =>
    fitOne(structure, notes, {
      width: room.width,
      height: Math.floor((room.height * heights[turns[at].place]) / total),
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
    height: sum(placeHeights(takeTurns(shapes.structures), heightsOf(fits))),
  };
}

/** The least height in which the pictures are as whole as a width lets them be. */
export function leastHeight({ structures, notes }: Shapes, width: number): number {
  const heights = structures.map((structure, at) => {
    const room = { ...LARGEST, width };
    const { height, view } = fitOne(structure, notes[at], room);
    const tight = layoutsOf(structure, notes[at])(
      { looseness: 0, spread: 0, showsNotes: true },
      room,
    );
    return height - view.height + Math.min(view.height, tight.height);
  });
  return sum(placeHeights(takeTurns(structures), heights));
}
