// Tells a list from a tree from a graph, by what its links do for as long as they last.
import type { Value } from '../../trace/values.ts';
import { count, groupBy } from '../collections.ts';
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

/** Gives each link its role. */
export function judgeLinks({
  nodes,
  links,
  fields,
  emptyFields,
  until,
  forward,
}: Evidence): Verdict {
  const sentinel = nodes.find(
    (node) =>
      fields.length > 1 &&
      node.into.filter((link) => link.from.into.length > 0).length >= 2 &&
      count(
        groupBy(node.into, ({ from }) => from).values(),
        ([a, b]) => b && a.field !== b.field && together(a, b, until),
      ) >= 2 &&
      count(node.out, (link) => link.to !== node && link.end === Infinity) <= 1,
  );
  const real = links.filter(({ from, to }) => to !== sentinel && from !== sentinel && from !== to);
  const byField = groupBy(real, ({ field }) => field);
  const linksIn = (field: Value): Link[] => byField.get(field) ?? [];
  const isDirect = (field: Value): boolean => linksIn(field).every(({ key }) => key === null);
  const answered = (some: readonly Link[], test: (back: Link) => boolean): number =>
    count(some, (link) => answers(link, until).some(test)) / (some.length || 1);

  const backs = fields.filter(
    (field) =>
      isDirect(field) &&
      answered(linksIn(field), (other) => other.field !== field) >= 0.7 &&
      answered(
        real.filter((link) => link.field !== field),
        (other) => other.field === field,
      ) >= 0.4,
  );
  const used = fields.filter((field) => linksIn(field).length > 0);
  // Beside an empty field, the two are a chain's child and parent, and the parent is written last.
  const isPair = backs.length > 1 && used.length === 2;
  const back = isPair
    ? backs.find((field) => field !== forward(backs))
    : backs.toSorted((a, b) => linksIn(b).length - linksIn(a).length)[0];

  const main: Value[] = [];
  const sharedBy = (some: readonly Value[]): ShapeNode[] =>
    nodes.filter((node) => {
      if (node === sentinel || node.into.length < 2) return false;
      const into = node.into
        .slice(0, MOST_COMPARED)
        .filter(({ field, from }) => some.includes(field) && from !== node && from !== sentinel);
      return into.some((a, at) => into.some((b, other) => at < other && together(a, b, until)));
    });
  const ahead = fields.filter((field) => field !== back);
  const collections = ahead.filter((field) => !isDirect(field));
  for (const field of collections.length > 0 ? collections : ahead) {
    // A field that mostly points at nodes which already have a parent is no part of the shape.
    const added = main.length > 0 && sharedBy([...main, field]).length - sharedBy(main).length;
    const isSide =
      added && added >= 2 && 2 * added >= new Set(linksIn(field).map(({ to }) => to)).size;
    if (!isSide) main.push(field);
  }
  const mainLinks = real.filter(({ field }) => main.includes(field));
  const shared = sharedBy(main).length;
  const linked = count(nodes, ({ into, out }) => into.length + out.length);

  let kind: Structure['kind'] = 'tree';
  if (collections.length > 0) {
    const isWeighted = mainLinks.some(({ label, key }) => label && label !== String(key));
    const hasTop = mainLinks.some(
      ({ from }) => !from.into.some(({ field }) => main.includes(field)),
    );
    const isMutual = answered(mainLinks, ({ field }) => main.includes(field)) > 0;
    if (isWeighted || isMutual || !hasTop || shared > linked / 12) kind = 'graph';
  } else if (
    main.length === 1 &&
    (emptyFields.length !== 1 || used.length > (back === undefined ? 1 : 2))
  ) {
    kind = shared > 1 && shared > linked / 5 ? 'graph' : 'list';
  } else if (shared > 2 && shared > linked / 2) kind = 'graph';

  for (const link of links) {
    if (!main.includes(link.field)) link.role = link.field === back ? 'back' : 'side';
  }
  const isChain = kind === 'tree' && main.length === 1 && collections.length === 0;
  return {
    kind,
    back,
    fields: isChain ? [...main, ...emptyFields] : main,
    sentinel: kind === 'tree' ? sentinel : undefined,
  };
}
