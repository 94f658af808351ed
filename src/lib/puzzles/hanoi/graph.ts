import { checkWhole } from '../check-whole.ts';
import { afterMove, legalMoves, type Pegs } from './rules.ts';

export const GRAPH_DISCS = { min: 1, max: 5 };

export interface GraphNode {
  readonly pegs: Pegs;
  /** In a triangle with sides of 1: all on A at (0, h), on B at (0.5, 0), on C at (1, h). */
  readonly x: number;
  readonly y: number;
}

export interface PositionGraph {
  /** A position's index is its `positionId`. */
  readonly nodes: readonly GraphNode[];
  /** Each pair of positions one move apart, once. All are drawn the same length. */
  readonly edges: readonly (readonly [number, number])[];
}

export const GRAPH_HEIGHT = Math.sqrt(3) / 2;
const CORNERS = [
  { x: 0, y: GRAPH_HEIGHT },
  { x: 0.5, y: 0 },
  { x: 1, y: GRAPH_HEIGHT },
];

/** A number in base 3, with a digit for each disc's peg. */
export function positionId(pegs: Pegs): number {
  return pegs.reduce(
    (id, peg, index) => peg.reduce((sum, disc) => sum + index * 3 ** (disc - 1), id),
    0,
  );
}

function nodeOf(id: number, discs: number): GraphNode {
  const pegs: number[][] = [[], [], []];
  const corners = [...CORNERS];
  let [x, y] = [0, 0];
  for (let disc = discs; disc > 0; disc--) {
    const peg = Math.floor(id / 3 ** (disc - 1)) % 3;
    pegs[peg].push(disc);
    const weight = 2 ** (disc - 1) / (2 ** discs - 1);
    x += corners[peg].x * weight;
    y += corners[peg].y * weight;
    // The triangle for the smaller discs is mirrored, so that its corners meet its neighbours'.
    const [a, b] = [(peg + 1) % 3, (peg + 2) % 3];
    [corners[a], corners[b]] = [corners[b], corners[a]];
  }
  return { pegs, x, y };
}

export function positionGraph(discs: number): PositionGraph {
  checkWhole(discs, 'The number of discs in the graph', GRAPH_DISCS);
  const nodes = Array.from({ length: 3 ** discs }, (_, id) => nodeOf(id, discs));
  const edges = nodes.flatMap(({ pegs }, id) =>
    legalMoves(pegs)
      .map((move) => [id, positionId(afterMove(pegs, move))] as const)
      .filter(([from, to]) => from < to),
  );
  return { nodes, edges };
}
