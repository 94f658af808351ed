// Whether a run uses a collection as a graph, and which of its variables hold vertices.
import { addTo, count, entryOf } from '../../common/collections.ts';
import { type History, isInstance, puts } from '../history.ts';
import { isOn, type Period } from '../structure.ts';
import type { Adjacency } from './adjacency.ts';
import { findPositions } from './positions.ts';
import { isNumeric, vertexName } from './vertex-names.ts';

/** How many steps after it is found a neighbour must be put to use. */
const SOON = [1, 2, 3];

interface Walk {
  /** The variables that hold vertices, by slot. */
  readonly slots: Set<number>;
  /** The program went from vertices to their neighbours, and looked those up in turn. */
  readonly isWalked: boolean;
}

const isSoonIn = (events: ReadonlySet<string>, step: number, name: string): boolean =>
  SOON.some((later) => events.has(`${step + later} ${name}`));

/** As in `seen[adj[u][i]]`, where no variable ever holds the neighbour. */
function isWalkedByIndex({ uses }: History, { rows, holder }: Adjacency): boolean {
  const lists = new Map(rows.map(({ list }) => [list.id, list]));
  const reads = uses.flatMap(({ object, value }, at) => {
    const list = lists.get(object ?? -1);
    const next = uses[at + 1];
    if (!list) return [];
    const isElsewhere =
      next?.object !== undefined && next.object !== holder?.id && !lists.has(next.object);
    return isElsewhere && list.writes.findLast(({ key }) => key === value)?.value === next.value;
  });
  return count(reads, Boolean) >= Math.max(3, 0.4 * reads.length);
}

/**
 * Only a `period` is looked at, since at other times the same code may be walking another graph.
 * It may do so meanwhile too, so a variable can also hold any of the run's `allNames` for vertices.
 */
export function findWalk(
  history: History,
  graph: Adjacency,
  period: Period,
  allNames: ReadonlySet<string>,
): Walk {
  const { neighbours, rows } = graph;
  const { slotOf, scopeOf, isParameter } = history.variables;
  const vertices = new Set([...neighbours].flatMap(([name, others]) => [name, ...others]));
  const lists = new Set(rows.map(({ list }) => list.id));
  const taken = new Map<number, { step: number; name: string; isParameter: boolean }[]>();
  const others = new Set<number>();
  const scopes = new Map<number, Map<number, string>>();
  const pairs = new Map<string, { slots: number[]; tries: number; hits: [number, string][] }>();
  const lookUps = new Set<string>();

  for (const { step, value, place, object } of history.uses) {
    if (!isOn(period, step)) continue;
    const name = vertexName(history, value);
    if (place === undefined || isParameter(place)) {
      if (!lists.has(object ?? -1)) lookUps.add(`${step} ${name}`);
      if (place === undefined) continue;
    }
    const slot = slotOf(place);
    const held = entryOf(scopes, scopeOf(place), () => new Map());
    held.delete(slot);
    if (value == null || value === -1 || value === '') continue;
    // A counting loop goes one past the last vertex.
    if (name === null || !vertices.has(name)) {
      const isPast = value === vertices.size || value === vertices.size + 1;
      if (!isPast && (name === null || isNumeric(name) || !allNames.has(name))) others.add(slot);
      continue;
    }
    addTo(taken, slot, { step, name, isParameter: isParameter(place) });
    for (const [other, its] of held) {
      const pair = entryOf(pairs, `${other} ${slot}`, () => ({
        slots: [other, slot],
        tries: 0,
        hits: [],
      }));
      pair.tries++;
      if (neighbours.get(its)?.has(name)) pair.hits.push([step, name]);
    }
    held.set(slot, name);
  }
  for (const life of history.lives) {
    if (life.isCut || isInstance(life) || lists.has(life.id)) continue;
    for (const { step, key } of puts(life)) {
      if (step > life.start && life.shape !== 'array')
        lookUps.add(`${step} ${vertexName(history, key)}`);
    }
  }

  const steps = [...pairs.values()].filter(
    ({ slots, tries, hits }) =>
      // Two counters that keep coming back to 0 and 1 would otherwise seem to follow an edge.
      hits.some(([, name]) => name !== hits[0][1]) &&
      hits.length >= 0.9 * tries &&
      !slots.some((slot) => others.has(slot)),
  );
  const isUsed = ([step, name]: [number, string]): boolean => isSoonIn(lookUps, step, name);
  const isWalked =
    steps.some(({ hits }) => count(hits, isUsed) >= Math.max(2, hits.length / 4)) ||
    isWalkedByIndex(history, graph);

  const pure = [...taken.keys()].filter((slot) => !others.has(slot));
  if (![...vertices].some(isNumeric)) return { slots: new Set(pure), isWalked };
  // A number may be a count or a weight, so it is a vertex only if it is used as one.
  const slots = new Set(steps.flatMap((pair) => pair.slots));
  const opened = new Set(
    history.uses.flatMap(({ step, object, value }) =>
      object !== undefined && object === graph.holder?.id ? `${step} ${value}` : [],
    ),
  );
  for (const slot of pure) {
    const all = taken.get(slot) ?? [];
    const opens = count(all, ({ step, name }) => isSoonIn(opened, step, name));
    if (opens > 1 && opens >= 0.75 * all.length) slots.add(slot);
  }
  const known = [...slots].flatMap((slot) => taken.get(slot) ?? []).sort((a, b) => a.step - b.step);
  for (const slot of pure) {
    const leads = (taken.get(slot) ?? [])
      .slice(0, 20)
      .every(
        ({ step, name, isParameter }) =>
          isParameter && known.find((later) => later.step >= step)?.name === name,
      );
    if (leads) slots.add(slot);
  }
  for (const slot of findPositions(history, graph, slots)) slots.delete(slot);
  return { slots, isWalked };
}
