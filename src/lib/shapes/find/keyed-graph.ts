// Follows a graph that is kept as each vertex's neighbours, or as edge objects, through the run.

import { entryOf, groupBy, largest, rising } from '../../common/collections.ts';
import { isRef, type Value } from '../../trace/values.ts';
import { heldBy, isInstance, keysOf, type Life, lifeOf, stepsOf } from '../history.ts';
import {
  linksOf,
  makeLabel,
  makeNode,
  type SeenLink,
  type ShapeNode,
  type Structure,
  traceLinks,
} from '../structure.ts';
import { type Adjacency, MOST_VERTICES } from './adjacency.ts';
import { chooseFields, findTwins, labelNode, type Run, textOf } from './labels.ts';
import { isScalar } from './nested.ts';
import { allGoBothWays } from './roles.ts';
import { vertexName } from './vertex-names.ts';

export function keyedGraph(run: Run, graph: Adjacency, vertexSlots: Set<number>): Structure | null {
  const { history, recording } = run;
  const { holder, rows, part } = graph;
  const nodes: ShapeNode[] = [];
  const byName = new Map<string | null, ShapeNode>();
  const end = holder?.end ?? largest(rows, ({ list }) => list.end);
  const objects = new Set(holder ? [holder.id] : []);

  function meet(vertex: Value, start: number, owner?: Life): ShapeNode {
    const node = entryOf(byName, vertexName(history, vertex), () => {
      const life = owner ?? lifeOf(history, vertex);
      const made = makeNode(nodes, life?.shape === 'record' ? life.id : null, { start, end });
      if (made.object === null) made.labels.push(makeLabel(start, textOf(run, vertex, start)));
      return made;
    });
    return Object.assign(node, { start: Math.min(node.start, start) });
  }
  for (const { vertex, start, owner, list } of rows) {
    const node = meet(vertex, owner?.start ?? start, owner);
    if (owner) byName.set(vertexName(history, { ref: owner.id }), node);
    objects.add(list.id);
  }

  for (const [name, own] of groupBy(rows, (row) => row.name)) {
    const lists = own.map(({ list }) => list);
    const edges = typeof part === 'string' ? [] : lists.flatMap((list) => heldBy(history, list));
    for (const { id } of edges) objects.add(id);
    const steps = [...stepsOf([...lists, ...edges]), ...own.flatMap((row) => [row.start, row.end])];
    const within = steps.filter((step) => step >= own[0].start && step < history.until);
    traceLinks(byName.get(name) as ShapeNode, rising(within), (step) => {
      const snapshot = recording.at(step);
      // Of several objects with one name, the program can only be using one that it has kept.
      const live = own.filter((row) => row.start <= step && step < row.end);
      const row = live.find(({ list }) => step < list.end) ?? live[0];
      const entries = row && run.budget > 0 ? snapshot.object({ ref: row.list.id }).entries() : [];
      run.budget -= entries.length;
      return entries.flatMap(({ key, value }): SeenLink | [] => {
        let [vertex, weight] = part === 'key' ? [key, value] : [value, undefined];
        if (typeof part !== 'string' && isRef(value)) {
          const edge = snapshot.object(value);
          vertex = edge.get(part.field);
          const rest = edge
            .entries(0, 8)
            .filter((entry) => entry.key !== part.field && isScalar(entry.value));
          weight = (rest.length > 1 && String(rest[0].value) === name ? rest[1] : rest[0])?.value;
        }
        if (vertexName(history, vertex) === null) return [];
        const to = meet(vertex, step);
        const label = weight == null || weight === true ? '' : textOf(run, weight, step);
        const place = { kind: 'cell', object: row.list.id, key } as const;
        return { identity: `${to.index} ${label}`, to, field: null, key, label, place };
      });
    });
  }
  // A vertex that is taken out goes once no edge names it.
  for (const [name, own] of groupBy(rows, (row) => row.name)) {
    const node = byName.get(name) as ShapeNode;
    node.end = Math.min(
      end,
      largest([...own, ...node.into], (each) => each.end),
    );
  }
  const nodeOf = (value: Value) => byName.get(vertexName(history, value));
  const lists = new Set(rows.map(({ list }) => list.id));
  const isLink = (_: Value, value: Value) => isRef(value) && lists.has(value.ref);
  return finish(run, { nodes, objects, nodeOf, vertexSlots, holder: holder?.id }, isLink);
}

/** Objects of one class that each join two objects of another, which do not know of them. */
export function edgeGraphs(run: Run, isTaken: (life: Life) => boolean): Structure[] {
  const { history, recording } = run;
  const free = history.lives.filter((life) => isInstance(life) && !isTaken(life));
  const classes = groupBy(free, ({ typeName }) => typeName);
  return [...classes.values()].flatMap((edges) => {
    const endOf = (life: Life, field: Value) =>
      lifeOf(history, life.writes.find(({ key }) => key === field)?.value);
    const fields = keysOf(edges[0]).filter((field) => edges.every((life) => endOf(life, field)));
    if (edges.length < 3 || edges.length > 4 * MOST_VERTICES || fields.length !== 2) return [];
    const ends = edges.flatMap((life) => fields.map((field) => endOf(life, field) as Life));
    const vertices = classes.get(ends[0].typeName);
    if (!vertices || vertices === edges || new Set(ends).size > 0.75 * ends.length) return [];
    if (vertices.length > MOST_VERTICES || !ends.every((life) => vertices.includes(life)))
      return [];

    const nodes: ShapeNode[] = [];
    const byId = new Map(vertices.map((life) => [life.id, makeNode(nodes, life.id, life)]));
    const nodeOf = (value: Value) => (isRef(value) ? byId.get(value.ref) : undefined);
    const steps = rising([...stepsOf(edges), ...edges.map(({ end }) => end)]);
    for (const from of nodes) {
      const own = edges.filter(({ writes }) =>
        writes.some(({ key, value }) => key === fields[0] && nodeOf(value) === from),
      );
      const within = steps.filter((step) => step < Math.min(from.end, history.until));
      traceLinks(from, within, (step) =>
        own.flatMap(({ id, start, end }) => {
          if (step < start || step >= end || run.budget-- < 0) return [];
          const edge = recording.at(step).object({ ref: id });
          const to = nodeOf(edge.get(fields[1]));
          if (!to || nodeOf(edge.get(fields[0])) !== from) return [];
          const weight = edge.entries(0, 8).find(({ value }) => isScalar(value));
          const label = weight ? textOf(run, weight.value, step) : '';
          const place = { kind: 'cell', object: id, key: weight?.key ?? fields[1] } as const;
          return { identity: `${id} ${label}`, to, field: null, key: id, label, place };
        }),
      );
    }
    // The edges are left to be listed too, since their order matters to a program that sorts them.
    return finish(run, { nodes, objects: new Set(), nodeOf }, () => false) ?? [];
  });
}

function finish(
  run: Run,
  found: Pick<Structure, 'nodes' | 'nodeOf' | 'vertexSlots' | 'holder'> & { objects: Set<number> },
  isLink: (field: Value, value: Value) => boolean,
): Structure | null {
  const { nodes, objects } = found;
  if (nodes.length > MOST_VERTICES || run.budget < 0) return null;
  const owned = nodes.filter(({ object }) => object !== null);
  const members = owned.map(({ object }) => run.history.lives[object as number]);
  const shown = chooseFields(run, members, isLink);
  for (const node of owned) labelNode(run, node, shown);
  for (const { id } of members) objects.add(id);
  findTwins(nodes);
  const links = linksOf(nodes);
  const isUndirected = allGoBothWays(links, run.history.until);
  return { ...found, kind: 'graph', links, fields: [], extras: shown.extras, isUndirected };
}
