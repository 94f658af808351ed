// Which pictures are on show at each step, and where.
import { entryOf } from '../../common/collections.ts';
import type { Shapes } from '../find-shapes.ts';
import { isOn } from '../structure.ts';
import { arrangeShapes, type Fit } from './fit.ts';
import type { Extent } from './geometry.ts';
import { FADING_STEPS } from './layout.ts';
import { lifeSpan, takeTurns } from './turns.ts';

export interface Showing {
  /** From the top down. Each picture has the index of its structure. */
  readonly shelves: readonly {
    readonly pictures: readonly { readonly index: number; readonly fit: Fit }[];
    readonly height: number;
  }[];
  readonly height: number;
  /** It has only the structures that exist now, and not a place for each. */
  readonly isCrowded: boolean;
}

const latest = new WeakMap<Shapes, { key: string; at: (step: number) => Showing }>();

/**
 * Each structure keeps one place for the run. But if that would cut a picture short, only those
 * that exist at a step share the room, and they move when one comes or goes.
 */
export function showingAt(shapes: Shapes, { width, height }: Extent, step: number): Showing {
  const room = { width: Math.floor(width), height: Math.floor(height) };
  const key = `${room.width} ${room.height}`;
  let last = latest.get(shapes);
  if (last?.key !== key) {
    last = { key, at: showingsIn(shapes, room) };
    latest.set(shapes, last);
  }
  return last.at(step);
}

function showingsIn(shapes: Shapes, room: Extent): (step: number) => Showing {
  const all = [...shapes.structures.keys()];
  const known = new Map<string, ReturnType<typeof arranged>>();
  function arranged(members: readonly number[]) {
    const structures = members.map((index) => shapes.structures[index]);
    const notes = members.map((index) => shapes.notes[index]);
    return { ...arrangeShapes({ structures, notes }, room), turns: takeTurns(structures) };
  }
  const arrangedOnce = (members: readonly number[]) =>
    entryOf(known, members.join(), () => arranged(members));

  const { fits, shelves, height } = arrangedOnce(all);
  const isCut =
    height > room.height || fits.some(({ layout, view }) => layout.height > view.height);
  const isCrowded = isCut && shelves.length > 1;
  const spans = shapes.structures.map(lifeSpan);
  function membersAt(step: number): number[] {
    const started = all.filter((index) => spans[index].start <= step);
    const living = started.filter((index) => step < spans[index].end + FADING_STEPS);
    return living.length > 0 ? living : [started.at(-1) ?? 0];
  }

  return (step) => {
    const members = isCrowded ? membersAt(step) : all;
    const { fits, shelves, height, turns } = arrangedOnce(members);
    function pictureIn(place: number) {
      const at = turns.findIndex((turn) => turn.place === place && isOn(turn, step));
      return { index: members[at], fit: fits[at] };
    }
    return {
      shelves: shelves.map(({ places, height }) => ({ pictures: places.map(pictureIn), height })),
      height,
      isCrowded,
    };
  };
}
