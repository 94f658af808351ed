import type { JSX } from 'preact';
import {
  between,
  distance,
  type Extent,
  outside,
  type Point,
} from '../../../lib/shapes/layout/geometry.ts';
import type { Scene } from '../../../lib/shapes/scene/scene.ts';
import type { Wire } from '../../../lib/shapes/scene/wires.ts';
import { pathThrough } from './placing.ts';
import type { Reading } from './reading.ts';

const HEAD = { length: 7, spread: 3.2 };
const GROUND = { down: 'm-6 0h12m-9.5 3h7m-4.5 3h2', across: 'm0-6v12m3-9.5v7m3-4.5v2' };

/** A wire lasts until the links change. Given the same element again, Preact skips it. */
const drawn = new WeakMap<Wire, { readonly look: string; readonly element: JSX.Element }>();

function pathsOf(wire: Wire): readonly [line: string, end: string] {
  const { points, end } = wire;
  const tip = points.at(-1) as Point;
  const line = pathThrough(points);
  if (end === 'plain') return [line, ''];
  if (end === 'ground') return [line + GROUND[tip.y === points[0].y ? 'across' : 'down'], ''];
  if (end === 'square') return [line, `${pathThrough([tip])}m-3-3h6v6h-6z`];
  const [shaft, head] = withHead(points);
  if (end === 'arrow') return [pathThrough(shaft), head];
  // The end that only a link back points with is left open.
  return [pathThrough(shaft) + withHead(points.toReversed())[1].replace('z', ''), head];
}

/** The line is cut short, so that its width does not blunt the head. */
function withHead(points: readonly Point[]): [Point[], string] {
  const tip = points.at(-1) as Point;
  const from = points.findLast((point) => distance(point, tip) >= HEAD.length) ?? points[0];
  const base = between(tip, from, HEAD.length / (distance(from, tip) || 1));
  const [dx, dy] = [tip.y - base.y, base.x - tip.x].map(
    (side) => (side * HEAD.spread) / HEAD.length,
  );
  const corners = [{ x: base.x + dx, y: base.y + dy }, tip, { x: base.x - dx, y: base.y - dy }];
  return [[...points.slice(0, points.indexOf(from) + 1), base], `${pathThrough(corners)}z`];
}

/** A list's arrow that has just changed swings round its node from where it pointed before. */
function turnOf(
  { from, links, field, points }: Wire,
  scene: Scene,
  step: number,
): string | undefined {
  const own = scene.nodes.get(from);
  const old = from.out.find(
    (link) => link.end === step && link.field === (links[0]?.field ?? field),
  );
  const before = old && scene.nodes.get(old.to);
  if (!own || !before || points.length > 2 || before === own) return undefined;
  const angle = ({ x, y }: Point) => Math.atan2(y - own.y, x - own.x);
  return `--turn:${(angle(before) - angle(points[1])).toFixed(2)}rad;transform-origin:${own.x}px ${own.y}px`;
}

/** From a tag to the edge of its node. */
function pointerOf({ box, target }: Scene['tags'][number], corner: number): string {
  let [far, near] = [0, 1];
  for (let i = 0; i < 10; i++) {
    const middle = (far + near) / 2;
    if (outside(between(box, target, middle), target, corner) > 0) far = middle;
    else near = middle;
  }
  return pathThrough([box, between(box, target, far)]);
}

interface LinesProps {
  scene: Scene;
  reading: Reading;
  view: Extent;
  corner: number;
  turns: boolean;
}

export function Lines({ scene, reading, view, corner, turns }: LinesProps): JSX.Element {
  return (
    <svg class="shape-lines" viewBox={`0 0 ${view.width} ${view.height}`} aria-hidden="true">
      {scene.wires.map((wire) => {
        const state = reading.stateOfWire(wire);
        const isNew = reading.isNew(wire);
        const look = [
          'shape-link',
          wire.role,
          wire.end === 'ground' && 'ground',
          state,
          isNew && 'changed',
        ]
          .filter(Boolean)
          .join(' is-');
        const known = drawn.get(wire);
        if (known?.look === look && !isNew) return known.element;
        const [line, end] = pathsOf(wire);
        const element = (
          <g
            key={line}
            class={look}
            style={isNew && turns ? turnOf(wire, scene, reading.step) : undefined}
          >
            <path d={line} />
            {end && <path class="shape-head" d={end} />}
          </g>
        );
        drawn.set(wire, { look, element });
        return element;
      })}
      {scene.tags.map((tag) => {
        const line = pointerOf(tag, corner);
        return (
          <path key={`${tag.name} ${line}`} class={`shape-pointer is-${tag.owner}`} d={line} />
        );
      })}
    </svg>
  );
}
