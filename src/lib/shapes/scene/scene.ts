// One step of a structure, as it is to be drawn: a pure function of the step and the room.

import { clamp, lastStarted, rising } from '../../common/collections.ts';
import { countUpTo } from '../../puzzles/story/count-up-to.ts';
import type { Snapshot } from '../../trace/timeline.ts';
import type { Fit } from '../layout/fit.ts';
import { type Box, isWithin, type Point } from '../layout/geometry.ts';
import { stayAt, TAG_HEIGHT, tagWidth, textWidth } from '../layout/layout.ts';
import { isMain, isOn, type ShapeNode } from '../structure.ts';
import type { Pointers, Tag } from '../tags.ts';
import { Nulls, type RowEnds } from './nulls.ts';
import { Placer } from './placer.ts';
import { type Stage, type Wire, wiresOf } from './wires.ts';

export type Side = 'left' | 'up' | 'down' | 'right';

export interface Scene {
  /** Where the view's corner is in the layout. */
  readonly origin: Point;
  readonly nodes: ReadonlyMap<ShapeNode, Box>;
  readonly wires: readonly Wire[];
  readonly labels: ReadonlyMap<Wire, Box>;
  readonly nulls: readonly Box[];
  /** Dots stand for a node that is only partly in view. */
  readonly ellipses: readonly Box[];
  readonly tags: readonly (Tag & { readonly box: Box; readonly target: Box })[];
  /** How many nodes are out of view on each side, and the tags that are there. */
  readonly beyond: Readonly<
    Record<Side, { readonly count: number; readonly tags: readonly Tag[] }>
  >;
}

/** All of a scene that stays the same until a node or a link comes, goes or moves. */
interface Backdrop extends Stage, Pick<Scene, 'origin' | 'wires' | 'labels' | 'ellipses'> {
  readonly counts: Record<Side, number>;
  readonly rows: RowEnds;
}

/** The view moves by this part of its size at a time, and so is mostly still. */
const STRIDE = 0.4;

/** Gives the scene at a step. `pan` looks that many strides away from the action. */
export function sceneMaker(
  fit: Fit,
): (step: number, snapshot: Snapshot, pointers: Pointers, pan?: Point) => Scene {
  const { structure, layout, view } = fit;
  const { nodes, links, kind } = structure;
  const { stays, metrics } = layout;
  const changes = rising(
    [...stays.flat(), ...links, ...nodes].flatMap(({ start, end }) => [start, end]),
  );
  let last: { key: string; backdrop: Backdrop } | undefined;

  function originAt(step: number, { path, tags }: Pointers, pan: Point): Point {
    const changed = links[lastStarted(links, step)]?.from;
    const indexed = tags.find(({ node, level }) => node.cell && level === 0)?.node;
    const wanted = [path[0], indexed, ...path, changed, tags[0]?.node];
    const placeOf = (node?: ShapeNode) => node && stayAt(stays[node.index], step);
    // A node that is set aside may be far from its tree, which is the more worth seeing.
    const isJoined = (node?: ShapeNode): boolean =>
      !!node &&
      !!placeOf(node) &&
      [node.into, node.out].some((some) => some.some((link) => isMain(link) && isOn(link, step)));
    const joined = kind === 'tree' ? wanted.find(isJoined) : undefined;
    const focus = placeOf(joined ?? wanted.find(placeOf) ?? nodes.find(placeOf));
    // A tree's root stays in view for as long as it can.
    const low = (focus?.y ?? 0) - (kind === 'tree' ? Math.max(0, 0.3 * view.height - 44) : 0);
    const along = (whole: number, seen: number, at: number, strides: number): number => {
      if (whole <= seen) return Math.round((whole - seen) / 2);
      const stride = Math.round(STRIDE * seen);
      const own = clamp(Math.round((at - seen / 2) / stride) * stride, 0, whole - seen);
      return clamp(own + strides * stride, 0, whole - seen);
    };
    const isNarrow = layout.narrow?.some((period) => isOn(period, step));
    return {
      x: isNarrow
        ? Math.round((layout.width - view.width) / 2)
        : along(layout.width, view.width, focus?.x ?? 0, pan.x),
      y: Math.max(kind === 'tree' ? 0 : -Infinity, along(layout.height, view.height, low, pan.y)),
    };
  }

  function sideOf(x: number, y: number, { width, height }: Box): Side | null {
    if (x < width / 2) return 'left';
    if (x + width / 2 > view.width) return 'right';
    if (y < height / 2) return 'up';
    return y + height / 2 > view.height ? 'down' : null;
  }

  function partInView({ x, y, width, height }: Box): Box | [] {
    const [left, right] = [Math.max(0, x - width / 2), Math.min(view.width, x + width / 2)];
    const [top, bottom] = [Math.max(0, y - height / 2), Math.min(view.height, y + height / 2)];
    const part = {
      x: (left + right) / 2,
      y: (top + bottom) / 2,
      width: right - left,
      height: bottom - top,
    };
    return part.width >= 12 && part.height >= 12 ? part : [];
  }

  function backdropAt(step: number, origin: Point): Backdrop {
    const shown = new Map<ShapeNode, Box>();
    const cut: Box[] = [];
    const counts = { left: 0, up: 0, down: 0, right: 0 };
    const rows = new Map<number, [number, number]>();
    function boxOf(node: ShapeNode): Box | undefined {
      const stay = stayAt(stays[node.index], step);
      return (
        shown.get(node) ??
        (stay && {
          x: stay.x - origin.x,
          y: stay.y - origin.y,
          width: stay.width,
          height: stay.height,
        })
      );
    }
    for (let index = 0; index < nodes.length; index++) {
      const stay = stayAt(stays[index], step);
      if (!stay) continue;
      const x = stay.x - origin.x;
      const y = stay.y - origin.y;
      const side = sideOf(x, y, stay);
      if (!side) shown.set(nodes[index], boxOf(nodes[index]) as Box);
      else if (step < nodes[index].end) counts[side]++;
      if (side && x + stay.width / 2 > 0 && x - stay.width / 2 < view.width)
        cut.push(boxOf(nodes[index]) as Box);
      const row = rows.get(y);
      const half = stay.width / 2;
      if (!row) rows.set(y, [x - half, x + half]);
      else if (x < row[0]) row[0] = x - half;
      else if (x > row[1]) row[1] = x + half;
    }
    const stage = { step, shown, boxOf };
    const wires = wiresOf(fit, stage);
    const placer = new Placer(
      view,
      [...shown.values()],
      wires.map(({ points }) => points),
    );
    const labels = new Map<Wire, Box>();
    for (const wire of wires.filter(({ label }) => label)) {
      const box = placer.onLine(wire.points, {
        width: textWidth(wire.label, metrics.smallFont) + 4,
        height: 14,
      });
      if (box) labels.set(wire, box);
    }
    return { ...stage, origin, wires, labels, counts, rows, ellipses: cut.flatMap(partInView) };
  }

  return (step, snapshot, pointers, pan = { x: 0, y: 0 }) => {
    const origin = originAt(step, pointers, pan);
    const key = `${countUpTo(changes, step)} ${origin.x} ${origin.y}`;
    if (last?.key !== key) last = { key, backdrop: backdropAt(step, origin) };
    const { backdrop } = last;
    const { shown, boxOf, labels, ellipses, counts, rows } = backdrop;

    const nulls = new Nulls(fit, rows);
    const wires =
      kind === 'list' ? [...backdrop.wires, ...nulls.wires(backdrop, snapshot)] : backdrop.wires;
    // The tags that last longest are placed first, so that the others do not push them about.
    const aimed = pointers.tags
      .filter(({ node }) => !node.cell || metrics.setting.showsNotes)
      .toSorted((a, b) => b.level - a.level)
      .flatMap((tag) => {
        const box = boxOf(tag.node) ?? (tag.isNull ? [...shown.values()].at(-1) : undefined);
        return box ? { tag, target: tag.isNull ? nulls.near(box) : box } : [];
      });
    const obstacles = [...shown.values(), ...nulls.used.values()];
    const placer = new Placer(
      view,
      obstacles,
      wires.map(({ points }) => points),
      [...labels.values(), ...ellipses],
    );
    const away: Record<Side, Tag[]> = { left: [], up: [], down: [], right: [] };
    const tags = aimed.flatMap(({ tag, target }) => {
      const size = { width: tagWidth(tag.name, metrics), height: TAG_HEIGHT };
      const side = target.y + origin.y === layout.tagsUnder ? 1 : -1;
      const row = tag.node.cell ? 'cell' : kind === 'list' ? side : undefined;
      const box = isWithin(target, view) && placer.beside(target, size, row);
      if (!box) away[sideOf(target.x, target.y, target) ?? 'down'].push(tag);
      return box ? { ...tag, box, target } : [];
    });
    const beyond = (side: Side) => ({ count: counts[side], tags: away[side] });
    return {
      origin,
      nodes: shown,
      wires,
      labels,
      ellipses,
      nulls: [...nulls.used.values()],
      tags,
      beyond: {
        left: beyond('left'),
        up: beyond('up'),
        down: beyond('down'),
        right: beyond('right'),
      },
    };
  };
}
