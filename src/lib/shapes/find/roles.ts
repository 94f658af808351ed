// Tells a list from a tree from a graph, by what its links do for as long as they last.

import { count, Groups, groupBy } from '../../common/collections.ts';
import type { Value } from '../../trace/values.ts';
import type { Link, ShapeNode, Structure } from '../structure.ts';

/** Enough to judge by, however often one node is linked. */
const MOST_COMPARED = 50;

/** Whether two links last together, and do not only meet while one replaces the other. */
function together(a: Link, b: Link, until: number): boolean {
  const endOf = ({ end, from }: Link) => Math.min(end, from.end, until);
  const shared = Math.min(endOf(a), endOf(b)) - Math.max(a.start, b.start);
  const shorter = Math.min(endOf(a) - a.start, endOf(b) - b.start);
  const isFinal = a.end === Infinity && b.end === Infinity && a.from.end === b.from.end;
  return shared > 0 && (isFinal || (shared > 3 && 2 * shared > shorter));
}

/** The links that go the other way between the same two nodes, at the same time. */
function answers(link: Link, until: number): Link[] {
  const { out } = link.to;
  const { into } = link.from;
  return (out.length < into.length ? out : into)
    .slice(0, 4 * MOST_COMPARED)
    .filter(
      (back) => back.from === link.to && back.to === link.from && together(link, back, until),
    );
}

export const allGoBothWays = (links: readonly Link[], until: number): boolean =>
  links.every((link) =>
    link.to.out.some(
      (back) =>
        back.to === link.from &&
        back.label === link.label &&
        Math.min(back.end, link.end, until) > Math.max(back.start, link.start),
    ),
  );

interface Evidence {
  readonly nodes: readonly ShapeNode[];
  readonly links: readonly Link[];
  readonly fields: readonly Value[];
  /** Fields that never hold anything: the missing side of a tree that grew as a chain. */
  readonly emptyFields: readonly Value[];
  readonly until: number;
  /** Of the two fields of a doubly linked list, the one that leads away from its head. */
  forward(fields: readonly Value[]): Value;
}

type Verdict = Pick<Structure, 'kind' | 'fields' | 'back' | 'sentinel'>;

/** A node that several others have for both of their children, and that has none of its own. */
function findSentinel({ nodes, fields, until }: Evidence): ShapeNode | undefined {
  const isTwice = ([a, b]: Link[]) => b && a.field !== b.field && together(a, b, until);
  return nodes.find(
    (node) =>
      fields.length > 1 &&
      node.into.length > 4 &&
      count(groupBy(node.into, ({ from }) => from).values(), isTwice) >= 2 &&
      count(node.out, (link) => link.to !== node && link.end === Infinity) <= 1,
  );
}

/** The part of some links that are answered by a link that passes a test. */
const answered = (links: readonly Link[], until: number, test: (back: Link) => boolean): number =>
  count(links, (link) => answers(link, until).some(test)) / (links.length || 1);

/** The field whose links answer those of the others. */
function findBack(links: readonly Link[], { fields, until, forward }: Evidence): Value {
  const byField = groupBy(links, ({ field }) => field);
  const backs = fields.filter((field) => {
    const own = byField.get(field) ?? [];
    const others = links.filter((link) => link.field !== field);
    return (
      own.every(({ key }) => key === null) &&
      answered(own, until, (other) => other.field !== field) >= 0.7 &&
      answered(others, until, (other) => other.field === field) >= 0.4
    );
  });
  if (backs.length === 2 && byField.size === 2) return backs[1 - backs.indexOf(forward(backs))];
  return backs.sort((a, b) => (byField.get(b)?.length ?? 0) - (byField.get(a)?.length ?? 0))[0];
}

/** How many nodes have two of these links at once. */
function countShared(links: readonly Link[], until: number): number {
  return count(groupBy(links, ({ to }) => to).values(), (all) => {
    const into = all.slice(0, MOST_COMPARED);
    return into.some((a, at) => into.some((b, other) => at < other && together(a, b, until)));
  });
}

/** A link that goes early in its target's life, as when a node is split and hands its children on. */
function isPassing({ start, end, from, to }: Link, until: number): boolean {
  const [ended, last] = [Math.min(end, from.end), Math.min(to.end, until)];
  return ended < last && 4 * (ended - start) < last - to.start;
}

/** Whether some links only add second ways to nodes that others already join. */
function isShortCut(added: readonly Link[], main: readonly Link[], until: number): boolean {
  if (main.length === 0 || countShared([...main, ...added], until) - countShared(main, until) < 2)
    return false;
  const joined = new Groups<ShapeNode>();
  for (const { from, to } of main) joined.join(from, to);
  const children = new Set(main.map(({ to }) => to));
  const isOnlyWay = ({ from, to }: Link) =>
    !children.has(to) && joined.leader(from) !== joined.leader(to);
  return count(added, isOnlyWay) <= added.length / 10;
}

/** Gives each link its role. */
export function judgeLinks(evidence: Evidence): Verdict {
  const { nodes, links, fields, emptyFields, until } = evidence;
  const sentinel = findSentinel(evidence);
  const real = links.filter(({ from, to }) => to !== sentinel && from !== sentinel && from !== to);
  const linksIn = (some: readonly Value[]): Link[] =>
    real.filter(({ field }) => some.includes(field));
  const back = findBack(real, evidence);
  const ahead = fields.filter((field) => field !== back);
  const collections = ahead.filter((field) => linksIn([field]).some(({ key }) => key !== null));
  const main: Value[] = [];
  for (const field of collections.length > 0 ? collections : ahead) {
    if (!isShortCut(linksIn([field]), linksIn(main), until)) main.push(field);
  }
  for (const link of links) {
    if (!main.includes(link.field)) link.role = link.field === back ? 'back' : 'side';
  }

  const own = linksIn(main);
  const linked = count(nodes, ({ into, out }) => into.length + out.length);
  if (collections.length > 0) {
    const children = new Set(own.map(({ to }) => to));
    const isGraph =
      own.some(({ label, key }) => label && label !== String(key)) ||
      own.every(({ from }) => children.has(from)) ||
      answered(own, until, ({ field }) => main.includes(field)) > 0 ||
      countShared(
        own.filter((link) => !isPassing(link, until)),
        until,
      ) >
        linked / 12;
    return isGraph
      ? { kind: 'graph', fields: main, back }
      : { kind: 'tree', fields: main, back, sentinel };
  }
  // Lists and trees share nodes while they are rearranged, so it is how they end up that tells.
  const lasting = own.filter(({ from, to, end }) => end === Infinity && from.end >= to.end);
  const surplus = lasting.length - new Set(lasting.map(({ to }) => to)).size;
  if (surplus >= 3 && surplus >= linked / (main.length === 1 ? 3 : 2))
    return { kind: 'graph', fields: main, back };
  if (main.length > 1) return { kind: 'tree', fields: main, back, sentinel };
  const isChain = emptyFields.length === 1 && ahead.length === 1;
  return isChain
    ? { kind: 'tree', fields: [...main, ...emptyFields], back }
    : { kind: 'list', fields: main, back };
}
