import { clamp, count, entryOf, largest } from '../../common/collections.ts';
import { isMain, type Structure } from '../structure.ts';
import type { Extent, Point } from './geometry.ts';
import { type Edge, placeOnGrid } from './graph-grid.ts';
import { goneSteps, type Layout, type Metrics, TAG_HEIGHT } from './layout.ts';

const MOST_RESHAPED = 40;

/** Each vertex has one place, chosen from every edge that the graph ever has. */
export function graphLayout(structure: Structure): (metrics: Metrics, room: Extent) => Layout {
  const { nodes, links } = structure;
  const gone = goneSteps(structure);
  const pairs = new Map<string, Edge>();
  for (const { from, to } of links.filter(isMain)) {
    const edge = [Math.min(from.index, to.index), Math.max(from.index, to.index)] as const;
    if (from !== to) pairs.set(edge.join(), edge);
  }
  const isLabelled = links.some(({ label }) => label);
  // A dense graph needs spare places to keep its edges off its vertices.
  const cellCount = nodes.length * clamp(1 + pairs.size / nodes.length, 1.8, 3.2) + 2;
  const edges = [...pairs.values()];
  const isPath =
    edges.length < nodes.length &&
    nodes.every(({ index }) => count(edges, (edge) => edge.includes(index)) <= 2);
  const wanted = Math.max(
    3,
    Math.ceil(Math.sqrt(1.6 * cellCount)),
    isPath ? Math.min(nodes.length, 7) : 0,
  );
  const grids = new Map<string, Point[]>();
  const gridOf = (columns: number, rows = Math.max(3, Math.round(cellCount / columns))): Point[] =>
    entryOf(grids, `${columns} ${rows}`, () => placeOnGrid(nodes.length, edges, columns, rows));

  return (metrics, room) => {
    const { range, across, sizeOf, setting } = metrics;
    const width = largest(nodes, (node) => sizeOf(node).width);
    const { height } = sizeOf(nodes[0]);
    const pitch = width + (isLabelled ? across(30, 72) : across(20, 56));
    const down = height + (isLabelled ? range(28, 50) : range(18, 42));
    const [side, top] = [across(6, 48), TAG_HEIGHT + 2];
    const bottom = range(10, top);
    const columns = Math.floor((room.width - 2 * side - width) / pitch) + 1;
    const rows = Math.floor((room.height - top - bottom - height) / down) + 1;
    let cells = gridOf(wanted);
    // Where even the tightest picture does not fit, one of the room's own shape is tried.
    if (setting.spread === 0 && nodes.length <= MOST_RESHAPED) {
      if (largest(cells, ({ x }) => x) >= columns && columns >= 3) cells = gridOf(columns);
      const most = Math.min(columns, nodes.length);
      const isRoomy =
        rows >= 2 && most * rows >= nodes.length + Math.max(0, edges.length - nodes.length);
      if (largest(cells, ({ y }) => y) >= rows && isRoomy) cells = gridOf(most, rows);
    }
    return {
      metrics,
      width: 2 * side + largest(cells, ({ x }) => x) * pitch + width,
      height: top + largest(cells, ({ y }) => y) * down + height + bottom,
      stays: nodes.map((node) => {
        const { x, y } = cells[node.index];
        const place = { x: side + width / 2 + x * pitch, y: top + height / 2 + y * down };
        return [{ start: node.start, end: gone[node.index], ...place, ...sizeOf(node) }];
      }),
    };
  };
}
