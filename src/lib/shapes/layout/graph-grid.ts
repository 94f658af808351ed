// Puts a graph's vertices on a grid: forces find its rough form, and small moves then tidy it.
import { forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import { seededRandom } from '../../common/random.ts';
import { cross, distance, distanceToLine, type Point } from './geometry.ts';

export type Edge = readonly [number, number];

const COST = { crossing: 9, throughVertex: 16, slant: 0.35, apart: 0.6, first: 0.5, corner: 0.06 };
/** Comparisons of two edges, in all, which bounds the time that a large graph takes. */
const WORK = 3_000_000;

/** Turned so that its long way is across, with the first vertex towards the left. */
function roughForm(size: number, edges: readonly Edge[], random: () => number): Point[] {
  const points = Array.from({ length: size }, () => ({ x: 200 * random(), y: 200 * random() }));
  forceSimulation(points)
    .randomSource(random)
    .force(
      'edges',
      forceLink(edges.map(([source, target]) => ({ source, target })))
        .distance(40)
        .strength(0.7),
    )
    .force('apart', forceManyBody().strength(-160))
    .force('x', forceX().strength(0.04))
    .force('y', forceY().strength(0.04))
    .alphaDecay(0.04)
    .stop()
    .tick(size > 40 ? 60 : 80);
  const mean = (of: (point: Point) => number) =>
    points.reduce((sum, point) => sum + of(point), 0) / size;
  const [cx, cy] = [mean(({ x }) => x), mean(({ y }) => y)];
  const angle =
    Math.atan2(
      2 * mean(({ x, y }) => (x - cx) * (y - cy)),
      mean(({ x, y }) => (x - cx) ** 2 - (y - cy) ** 2),
    ) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return points.map(({ x, y }) => ({ x: x * cos + y * sin, y: y * cos - x * sin }));
}

function snap(rough: readonly Point[], columns: number, rows: number): Point[] {
  const free = Array.from({ length: columns * rows }, (_, at) => ({
    x: at % columns,
    y: Math.floor(at / columns),
  }));
  const scale = (values: number[], cells: number) => {
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return values.map((value) => ((value - least) / (most - least || 1)) * (cells - 1));
  };
  const [long, short] = [rough.map(({ x }) => x), rough.map(({ y }) => y)];
  const [xs, ys] =
    columns >= rows
      ? [scale(long, columns), scale(short, rows)]
      : [scale(short, columns), scale(long, rows)];
  return xs.map((x, at) => {
    const distances = free.map((cell) => distance(cell, { x, y: ys[at] }));
    return free.splice(distances.indexOf(Math.min(...distances)), 1)[0];
  });
}

/** Each vertex's column and row, counted from 0. */
export function placeOnGrid(
  size: number,
  edges: readonly Edge[],
  columns: number,
  rows: number,
): Point[] {
  // The same numbers each time, so that a run always has the same picture.
  const random = seededRandom(size + 31 * edges.length).fraction;
  const touching = Array.from({ length: size }, (_, vertex) =>
    edges.filter((edge) => edge.includes(vertex)),
  );
  const kin = touching.map((own, vertex) => {
    const next = own.flat();
    return [...new Set(next.flatMap((other) => touching[other].flat()))].filter(
      (other) => other !== vertex && !next.includes(other),
    );
  });
  let cells: Point[] = [];

  /** All the cost that depends on where one vertex is. */
  function costOf(vertex: number): number {
    const here = cells[vertex];
    let cost = 0;
    for (const [a, b] of touching[vertex]) {
      const [from, to] = [cells[a], cells[b]];
      const [dx, dy] = [Math.abs(from.x - to.x), Math.abs(from.y - to.y)];
      cost += (dx * dx + dy * dy) ** 0.75 + (dx && dy && dx !== dy ? COST.slant : 0);
      for (const [c, d] of edges) if (cross(from, to, cells[c], cells[d])) cost += COST.crossing;
      if (dx < 2 && dy < 2) continue;
      for (let other = 0; other < size; other++) {
        if (other !== a && other !== b && distanceToLine(cells[other], from, to) < 0.4)
          cost += COST.throughVertex;
      }
    }
    for (const [a, b] of edges) {
      if (a !== vertex && b !== vertex && distanceToLine(here, cells[a], cells[b]) < 0.4)
        cost += COST.throughVertex;
    }
    // Vertices two edges apart spread out, so that a path runs straight and a fan opens.
    for (const other of kin[vertex]) cost += COST.apart / distance(here, cells[other]) ** 2;
    // Separate parts keep together, and the first vertex, where a search often starts, goes first.
    const pull = vertex === 0 ? COST.first : COST.corner;
    return cost + pull * (columns >= rows ? here.x + here.y / 2 : here.y + here.x / 2);
  }

  const perMove = 4 * (1 + (2 * edges.length) / size) * (edges.length + size);
  const moves = Math.min(120 * size, Math.floor(WORK / perMove));
  const tries = Math.max(1, Math.min(8, Math.floor(WORK / perMove / moves)));
  let best = { cost: Infinity, cells };
  for (let attempt = 0; attempt < tries; attempt++) {
    cells = snap(roughForm(size, edges, random), columns, rows);
    for (let move = 0; move < moves; move++) {
      const vertex = Math.floor(random() * size);
      const from = cells[vertex];
      const reach = random() < 0.6 ? 1 : 3;
      const [x, y] = [from.x, from.y].map(
        (at) => at + Math.floor(random() * (2 * reach + 1)) - reach,
      );
      if (x < 0 || y < 0 || x >= columns || y >= rows || (x === from.x && y === from.y)) continue;
      const other = cells.findIndex((cell) => cell.x === x && cell.y === y);
      const both = () => costOf(vertex) + (other < 0 ? 0 : costOf(other));
      const before = both();
      const to = { x, y };
      cells[vertex] = to;
      if (other >= 0) cells[other] = from;
      const heat = (size > 40 ? 0.3 : 2.2) * Math.max(0, 1 - (1.3 * move) / moves);
      if (both() - before < -heat * Math.log(random())) continue;
      cells[vertex] = from;
      if (other >= 0) cells[other] = to;
    }
    const cost = cells.reduce((sum, _, vertex) => sum + costOf(vertex), 0);
    if (cost < best.cost) best = { cost, cells };
  }
  return fromFirst(best.cells, columns >= rows);
}

/** Flipped so that the first vertex is near the top left, and turned to suit the grid. */
function fromFirst(cells: readonly Point[], isWide: boolean): Point[] {
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)].map((values) => {
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const lead = values.find((value) => 2 * value !== least + most) ?? least;
    return values.map((value) => (2 * lead > least + most ? most - value : value - least));
  });
  const turns = isWide && Math.max(...ys) > Math.max(...xs);
  return xs.map((x, at) => (turns ? { x: ys[at], y: x } : { x, y: ys[at] }));
}
