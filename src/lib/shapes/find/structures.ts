import type { Life } from '../history.ts';
import type { Structure } from '../structure.ts';
import { findAdjacencies, MOST_VERTICES } from './adjacency.ts';
import { type Family, findFamilies } from './families.ts';
import { splitByHeads } from './heads.ts';
import { isGraph } from './is-graph.ts';
import { edgeGraphs, keyedGraph } from './keyed-graph.ts';
import type { Run } from './labels.ts';
import { linkedStructure } from './linked.ts';
import { findDictTrees, findTupleTrees } from './nested.ts';
import { findWalk } from './vertex-use.ts';

/** Any more are left to be drawn as boxes and arrows. */
const MOST_STRUCTURES = 4;
const MOST_TRIED = 40;

/** The surest kinds are looked for first, and an object belongs to the first that has it. */
export function findStructures(run: Run): Structure[] {
  const { history } = run;
  const found: Structure[] = [];
  const isTaken = ({ id }: Life): boolean => found.some(({ objects }) => objects.has(id));
  const hasRoom = (): boolean => found.length < MOST_STRUCTURES;
  function keep(structure: Structure | null): void {
    if (!structure || !hasRoom()) return;
    if (structure.kind !== 'graph' || structure.nodes.length <= MOST_VERTICES)
      found.push(structure);
  }
  function follow(families: readonly Family[]): void {
    for (const family of families.toSorted((a, b) => b.members.length - a.members.length)) {
      const linked = hasRoom() && !family.members.some(isTaken) && linkedStructure(run, family);
      if (linked) splitByHeads(run, linked, MOST_STRUCTURES - found.length).forEach(keep);
    }
  }

  if (!history.lives.some(({ held }) => held)) return found;
  follow(findDictTrees(history, isTaken));
  const graphs = findAdjacencies(history, isTaken).slice(0, MOST_TRIED);
  const names = new Set(graphs.flatMap(({ neighbours }) => [...neighbours.keys()]));
  for (const graph of graphs) {
    if (!hasRoom() || graph.rows.some(({ list }) => isTaken(list))) continue;
    let walk: ReturnType<typeof findWalk> | undefined;
    const { start, end } = graph.holder ?? { start: 0, end: Infinity };
    const ends = found.flatMap(({ holder }) =>
      holder === undefined ? [] : history.lives[holder].end,
    );
    const since = Math.max(0, ...ends.filter((each) => each <= start));
    const walked = () => (walk ??= findWalk(history, graph, { start: since, end }, names));
    if (isGraph(history, graph, () => walked().isWalked))
      keep(keyedGraph(run, graph, walked().slots));
  }
  follow(findFamilies(history, isTaken));
  follow(findTupleTrees(history, isTaken));
  for (const graph of edgeGraphs(run, isTaken)) keep(graph);
  return found.sort((a, b) => a.nodes[0].start - b.nodes[0].start);
}
