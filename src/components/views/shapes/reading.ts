// What is to be said of each node and line of a scene, for the picture and its text form alike.
import type { Fit } from '../../../lib/shapes/layout/fit.ts';
import type { Column, Mark } from '../../../lib/shapes/notes.ts';
import type { Wire } from '../../../lib/shapes/scene/wires.ts';
import { type Link, labelAt, type ShapeNode } from '../../../lib/shapes/structure.ts';
import type { Pointers } from '../../../lib/shapes/tags.ts';
import type { Place } from '../../../lib/trace/timeline.ts';
import { cellOf, changedPlaces, type Moment, placeKey } from '../moment.ts';

export type State = 'current' | 'waiting' | 'unreached' | 'freed' | undefined;

export interface Reading {
  readonly step: number;
  /** A node with no value yet shows that it has none, as C's do. */
  readonly showsUnset: boolean;
  readonly columns: readonly Column[];
  readonly marks: readonly Mark[];
  stateOf(node: ShapeNode): State;
  /** A line is lit where one frame's node leads to the next frame's. */
  stateOfWire(wire: Wire): State;
  isChanged(place: Place | null): boolean;
  isNew(wire: Wire): boolean;
  hasNewValue(node: ShapeNode): boolean;
  hasNewColour(node: ShapeNode): boolean;
}

/** A link that only moves along its list, as another is taken out before it, is not new. */
const isMade = ({ start, from, to, field, label }: Link, step: number): boolean =>
  start === step &&
  !from.out.some(
    (old) => old.end === step && old.to === to && old.field === field && old.label === label,
  );

export function readScene(
  { notes, structure }: Fit,
  step: number,
  moment: Moment,
  { path, tags }: Pointers,
): Reading {
  const changed = changedPlaces(moment);
  const isChanged = (place: Place | null): boolean =>
    place !== null && changed.has(placeKey(place));
  const walked = path.flatMap((node) => node ?? []);
  const onPath = new Set(walked);
  // A cell is lit too, since a tight picture has no room for its index's tag.
  const indexed = new Set(
    tags.flatMap(({ node, level }) => (node.cell && level === 0 ? node : [])),
  );
  const isFreed = ({ object, cell }: ShapeNode): boolean => {
    const ref = cell ? (structure.holder as number) : object;
    return moment.language === 'c' && ref !== null && moment.snapshot.object({ ref }).label !== '';
  };
  const stateOf = (node: ShapeNode): State =>
    isFreed(node)
      ? 'freed'
      : step >= node.end
        ? 'unreached'
        : node === path[0] || indexed.has(node)
          ? 'current'
          : onPath.has(node)
            ? 'waiting'
            : undefined;
  const { columns, marks } = notes.at(step, moment.snapshot);
  return {
    step,
    showsUnset: moment.language === 'c',
    columns,
    marks,
    stateOf,
    stateOfWire({ from, links }) {
      if (step >= from.end || isFreed(from) || links.some(({ to }) => isFreed(to)))
        return 'unreached';
      const down = links.find(
        (link) =>
          link.role === 'main' &&
          link.from !== link.to &&
          onPath.has(link.to) &&
          walked.some((node, at) => node === link.to && walked[at + 1] === link.from),
      );
      return down && stateOf(down.to);
    },
    isChanged,
    isNew: ({ from, links, field }) =>
      links.length > 0
        ? links.some((link) => isMade(link, step) || (link.key === null && isChanged(link.place)))
        : isChanged(from.cell ?? cellOf(from.object as number, field)),
    hasNewColour: ({ object }) =>
      object !== null && marks.some(({ field }) => field && isChanged(cellOf(object, field))),
    hasNewValue: (node) => isChanged(labelAt(node, step).place),
  };
}
