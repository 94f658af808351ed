import { groupBy } from '../../../lib/common/collections.ts';
import { LANGUAGES } from '../../../lib/languages/languages.ts';
import { nameNode } from '../../../lib/shapes/names.ts';
import type { Scene } from '../../../lib/shapes/scene/scene.ts';
import {
  endOf,
  type Link,
  linksAt,
  type ShapeNode,
  type Structure,
} from '../../../lib/shapes/structure.ts';
import type { Value } from '../../../lib/trace/values.ts';
import type { Moment } from '../moment.ts';
import { messages } from './messages.ts';
import type { Reading } from './reading.ts';

const MOST_LINKS = 24;

/** A sentence for each node in view, from the top down and from left to right. */
export function describeScene(
  structure: Structure,
  scene: Scene,
  reading: Reading,
  moment: Moment,
): string[] {
  const words = messages.text;
  const { step, columns, marks } = reading;
  const { scalar } = LANGUAGES[moment.language].values;
  const nothingIn = (ref: number, key: Value): string =>
    scalar(moment.snapshot.object({ ref }).get(key) === null ? null : undefined);
  const name = (node: ShapeNode): string => nameNode(structure, node, step);
  const target = ({ to, label }: Link): string =>
    label ? words.labelled(name(to), label) : name(to);

  function describeLinks(links: readonly Link[]): string {
    const [{ from, field, key, role }] = links;
    const targets = links.slice(0, MOST_LINKS).map(target);
    if (from.cell) return words.edges(targets);
    if (key === null)
      return words.link(typeof field === 'number' ? `[${field}]` : String(field), targets[0]);
    if (structure.kind !== 'graph' && typeof field === 'string') return words.leads(field, targets);
    const isJoined =
      structure.isUndirected &&
      role === 'main' &&
      links.every(({ from, to }) => linksAt(to.out, step).some((back) => back.to === from));
    return (isJoined ? words.joined : words.edges)(targets);
  }

  function unsetLinks({ object }: ShapeNode): Value[] {
    if (!reading.showsUnset || object === null) return [];
    const record = moment.snapshot.object({ ref: object });
    return structure.fields.filter((field) => record.get(field) === undefined);
  }

  const tags = groupBy(scene.tags, ({ node, isNull }) => (isNull ? null : node));
  const nulls = groupBy(
    scene.wires.filter(({ links }) => links.length === 0),
    ({ from }) => from,
  );
  const ordered = [...scene.nodes].sort(([, a], [, b]) => a.y - b.y || a.x - b.x);
  const lines = ordered.map(([node]) => {
    const state = reading.stateOf(node);
    const links = linksAt(node.out, step);
    const facts = [
      ...[...groupBy(links, ({ field }) => field).values()].map(describeLinks),
      ...(nulls.get(node) ?? []).map(({ field }) =>
        node.cell
          ? nothingIn(node.cell.object, node.cell.key)
          : words.link(String(field), nothingIn(node.object as number, field)),
      ),
      ...unsetLinks(node).map((field) => words.link(String(field), words.unset)),
      ...columns.map(
        (column) => column.of(node) && words.link(column.name, column.of(node)?.text ?? ''),
      ),
      ...marks.map((mark) => mark.has(node) && words.marks[mark.style](mark.name)),
      tags.has(node) && words.tags(tags.get(node)?.map((tag) => tag.name) ?? []),
      state && words[state],
      (reading.hasNewValue(node) ||
        reading.hasNewColour(node) ||
        links.some(({ start }) => start === step)) &&
        words.changed,
    ].filter(Boolean);
    return facts.length > 0 ? `${name(node)}: ${facts.join('; ')}.` : `${name(node)}.`;
  });
  const empty = tags.get(null)?.map((tag) => tag.name);
  return empty ? [...lines, `${words.nulls(empty, scalar(endOf(structure)))}.`] : lines;
}
