// The links that exist at a step, as lines between the nodes that are in view.
import { groupBy } from '../../common/collections.ts';
import type { Fit } from '../layout/fit.ts';
import type { Box, Point } from '../layout/geometry.ts';
import { sidesOf } from '../layout/tree.ts';
import { isMain, type Link, linksAt, type Role, type ShapeNode } from '../structure.ts';
import { loop, route, underpass } from './routes.ts';

export interface Wire {
  readonly from: ShapeNode;
  /** One, or two for an edge that goes both ways. None for a link to null. */
  readonly links: readonly Link[];
  readonly role: Role;
  readonly points: readonly Point[];
  /** A `ground` is a null with no place to point at, and a `square` is a tree's sentinel. */
  readonly end: 'arrow' | 'arrows' | 'plain' | 'ground' | 'square';
  readonly label: string;
  /** The field that holds null. */
  readonly field?: Link['field'];
}

/** The nodes at a step, in the view's own pixels. */
export interface Stage {
  readonly step: number;
  /** Those that are wholly in view. */
  readonly shown: ReadonlyMap<ShapeNode, Box>;
  /** Any node that is there at all. */
  boxOf(node: ShapeNode): Box | undefined;
}

const MOST_LINKS = 400;
const sides = new WeakMap<object, string[] | null>();

export function wiresOf({ structure, layout, view }: Fit, { step, shown, boxOf }: Stage): Wire[] {
  const { kind, isUndirected, sentinel, fields } = structure;
  if (!sides.has(structure)) sides.set(structure, kind === 'tree' ? sidesOf(structure) : null);
  const isBinary = sides.get(structure) !== null;
  // A faded node's way back up, and its way to children that a split has shared out, would only cross the tree.
  const isLeftOver = ({ from, to, role }: Link): boolean =>
    kind === 'tree' && step >= from.end && (role === 'back' || (!isBinary && step < to.end));
  const found = new Set<Link>();
  for (const node of shown.keys()) {
    for (const link of linksAt(node === sentinel ? node.out : [...node.out, ...node.into], step)) {
      if (found.size < MOST_LINKS && !isLeftOver(link) && boxOf(link.from) && boxOf(link.to))
        found.add(link);
    }
  }
  const boxes = [...shown.values()];
  const way = { corner: layout.metrics.corner, boxes, view, isPatient: found.size <= 60 };
  const ends = (link: Link) => [boxOf(link.from), boxOf(link.to)] as [Box, Box];
  const pairOf = ({ from, to }: Link) =>
    from.index < to.index ? `${from.index} ${to.index}` : `${to.index} ${from.index}`;
  // In a row there are arrows on either side of a node, and tags over it.
  const around = (node: ShapeNode, { x, y }: Box): Point[] =>
    kind === 'list'
      ? [
          { x, y: y - 1 },
          { x: x - 1, y },
          { x: x + 1, y },
        ]
      : [...node.out, ...node.into].flatMap(({ from, to }) =>
          from === to ? [] : (boxOf(from === node ? to : from) ?? []),
        );
  const wires: Wire[] = [];
  const passing: Link[] = [];

  for (const group of groupBy(found, pairOf).values()) {
    const drawn: Link[][] = [];
    for (const link of group) {
      const match =
        isUndirected &&
        isMain(link) &&
        drawn.find(
          ([other, back]) =>
            !back && isMain(other) && other.from === link.to && other.label === link.label,
        );
      if (match) match.push(link);
      else drawn.push([link]);
    }
    for (const [at, links] of drawn.entries()) {
      const [link] = links;
      const [from, to] = ends(link);
      const rank = drawn.slice(0, at).filter(([other]) => other.from === link.from).length;
      const isAnswered = drawn.some(([other]) => other.from !== link.from);
      const isLeft = link.field === fields[0];
      let { label } = link;
      let points: Point[];
      if (link.to === sentinel && link.from !== sentinel) {
        const x = isMain(link) ? (isLeft ? -1 : 1) : 0;
        const y = isMain(link) ? 1 : -1;
        const reach = from.height / 2;
        points = [0, 1].map((far) => ({
          x: from.x + x * (0.45 * reach + 4 * far),
          y: from.y + y * ((x ? 0.9 : 1) * reach + 8 * far),
        }));
        wires.push({ from: link.from, links, role: link.role, points, end: 'square', label });
        continue;
      }
      if (link.from === link.to)
        points = loop(from, way.corner, around(link.from, from), 9 + 3 * rank);
      else if (
        kind === 'list' &&
        from.y === to.y &&
        !link.from.cell &&
        (rank > 0 || boxes.some((box) => box.y === from.y && (box.x - from.x) * (box.x - to.x) < 0))
      ) {
        passing.push(link);
        continue;
      } else if (kind === 'graph') {
        const isPlain =
          isMain(link) && !drawn.some(([other]) => other.from !== link.from && isMain(other));
        points = route(from, to, { ...way, bend: (isPlain ? 0 : 10) + 14 * rank });
      } else {
        // Of two children of each other, as in a rotation, the one that points up bows out.
        const isKnot =
          kind === 'tree' &&
          isMain(link) &&
          drawn.some(([other]) => other.from !== link.from && isMain(other));
        const isDouble =
          kind === 'list' && !link.from.cell && (isAnswered || structure.back !== undefined);
        const shift = isDouble ? -5 : isAnswered && !isKnot ? (isMain(link) ? 2 : 5) : 0;
        points = route(from, to, {
          ...way,
          shift,
          bend: 12 * rank + (isKnot && to.y < from.y ? 20 : 0),
        });
      }
      // A child that is not where its link would put it, as in a rotation, says which it is.
      const isAstray =
        isBinary &&
        isMain(link) &&
        step < link.from.end &&
        (to.y <= from.y || to.x < from.x !== isLeft);
      if (isAstray && typeof link.field === 'string') label = link.field;
      wires.push({
        from: link.from,
        links,
        role: link.role,
        points,
        label,
        end: links.length > 1 ? 'plain' : 'arrow',
      });
    }
  }
  return [...wires, ...passUnder(passing, ends, layout.metrics.range(13, 24))];
}

/** Links that skip along a row. Shorter ones run nearer to it, and no two share a stretch. */
function passUnder(passing: Link[], ends: (link: Link) => [Box, Box], room: number): Wire[] {
  const answerTo = (link: Link) =>
    passing.find(({ from, to, role }) => from === link.to && to === link.from && role === 'back');
  const answers = new Set(passing.filter(isMain).map(answerTo));
  const spans = passing
    .filter((link) => !answers.has(link))
    .map((link) => {
      const [from, to] = ends(link);
      const answer = isMain(link) && answerTo(link);
      const links = answer ? [link, answer] : [link];
      return {
        links,
        from,
        to,
        left: Math.min(from.x, to.x),
        right: Math.max(from.x, to.x),
        level: 0,
      };
    });
  spans.sort((a, b) => a.right - a.left - (b.right - b.left));
  for (const [at, span] of spans.entries()) {
    const met = spans
      .slice(0, at)
      .filter(
        (other) =>
          other.from.y === span.from.y && other.left < span.right && span.left < other.right,
      );
    while (met.some(({ level }) => level === span.level)) span.level++;
  }
  const spacing = Math.min(7, room / Math.max(1, ...spans.map(({ level }) => level)));
  return spans.map(({ links, from, to, level }) => ({
    from: links[0].from,
    links,
    role: links[0].role,
    points: underpass(from, to, 14 + level * spacing),
    end: links.length > 1 ? 'arrows' : 'arrow',
    label: links[0].label,
  }));
}
