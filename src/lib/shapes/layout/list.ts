import { clamp, groupBy, largest } from '../../common/collections.ts';
import type { Notes } from '../notes.ts';
import { isMain, type ShapeNode, type Structure } from '../structure.ts';
import { goneSteps, type Layout, type Metrics, TAG_HEIGHT } from './layout.ts';
import { findRows } from './rows.ts';

/** A node keeps its place for this long after nothing reaches it, even if another wants it. */
const LEAST_FADING = 3;
const FARTHEST_LOOKED = 300;
/** The most tags, one over another, for which a row keeps room. */
const MOST_LANES = 3;

export const listGap = ({ across, setting }: Metrics): number =>
  setting.isSqueezed ? 11 : across(14, 34);

/** Nodes that never exist together share a column, so that pushing and popping leaves no gaps. */
export function columnsOf(row: readonly ShapeNode[]): number[] {
  const columns: number[] = [];
  const used: number[] = [];
  for (const [at, node] of row.entries()) {
    let column = 0;
    for (let before = at - 1; before >= 0 && used[before] > column; before--) {
      const other = row[before];
      if (at - before > FARTHEST_LOOKED) column = used[before];
      else if (other.start < node.end + LEAST_FADING && node.start < other.end + LEAST_FADING) {
        column = Math.max(column, columns[before] + 1);
      }
    }
    columns.push(column);
    used.push(Math.max(used[at - 1] ?? 0, column + 1));
  }
  return columns;
}

/** A node that has faded is `gone` at the latest when the next in its column comes. */
export function takeTurnsIn(
  row: readonly ShapeNode[],
  columns: readonly number[],
  gone: number[],
): void {
  for (const places of groupBy(row.keys(), (at) => columns[at]).values()) {
    const sharing = places.map((at) => row[at]).sort((a, b) => a.start - b.start);
    for (const [at, { index }] of sharing.entries())
      gone[index] = Math.min(gone[index], sharing[at + 1]?.start ?? Infinity);
  }
}

/** Each node has one place for the whole run. A row takes over the line of one that has gone. */
export function listLayout(structure: Structure, { piles }: Notes): (metrics: Metrics) => Layout {
  const { nodes, links } = structure;
  const gone = goneSteps(structure);
  const cells = nodes.map(() => ({ line: 0, column: 0 }));
  const lines: { row: ShapeNode[]; end: number }[] = [];
  const rows = findRows(structure).map((row) => ({
    row,
    start: -largest(row, ({ start }) => -start),
  }));
  const placed = new Set<ShapeNode>();
  let widest = 0;
  for (const { row, start } of rows.sort((a, b) => a.start - b.start)) {
    let line = lines.findIndex(({ end }) => end <= start);
    if (line < 0) line = lines.length;
    for (const { index } of lines[line]?.row ?? []) gone[index] = Math.min(gone[index], start);
    lines[line] = { row, end: largest(row, ({ end }) => end) };
    const columns = columnsOf(row);
    // A row that is later linked with earlier ones is put under the part that it joins.
    const offsets = row.flatMap(({ out, into }, at) =>
      [...out.map(({ to }) => to), ...into.map(({ from }) => from)].flatMap((other) =>
        placed.has(other) ? cells[other.index].column - columns[at] : [],
      ),
    );
    const mean = offsets.reduce((sum, offset) => sum + offset, 0) / (offsets.length || 1);
    const shift = clamp(
      Math.round(mean),
      0,
      Math.max(0, widest - largest(columns, (column) => column)),
    );
    for (const [at, node] of row.entries()) {
      cells[node.index] = { line, column: columns[at] + shift };
      widest = Math.max(widest, columns[at] + shift);
      placed.add(node);
    }
    takeTurnsIn(row, columns, gone);
  }
  const wantsLeftNull = links.some((link) => {
    const [from, to] = [cells[link.from.index], cells[link.to.index]];
    return (
      link.role === 'back' ||
      (isMain(link) &&
        from.line === to.line &&
        to.column === from.column - 1 &&
        link.from.end > link.start)
    );
  });

  function pileOn(line: number): number {
    const own = [...piles].filter(([{ index }]) => cells[index].line === line);
    return clamp(
      largest(own, ([, count]) => count),
      lines.length > 1 ? 1 : 2,
      MOST_LANES,
    );
  }
  const [over, under] = [pileOn(0), lines.length === 2 ? pileOn(1) : 0];

  return (metrics) => {
    const { range, across, sizeOf, setting } = metrics;
    const hasLeftNull = wantsLeftNull && !setting.isSqueezed;
    const widths = Array<number>(widest + 1).fill(0);
    for (const node of nodes) {
      const { column } = cells[node.index];
      widths[column] = Math.max(widths[column], sizeOf(node).width);
    }
    const { height } = sizeOf(nodes[0]);
    const gap = listGap(metrics);
    const [margin, forNull] = [across(1, 16), metrics.nullWidth + gap];
    const left = margin + (hasLeftNull ? forNull : range(6, 10));
    // Under a single row there is room for a tag that finds none over it. Between two there are links.
    const top = TAG_HEIGHT * (lines.length === 2 ? over : range(Math.min(2, over), over)) + 4;
    const below = Math.max(range(28, 40), TAG_HEIGHT * under + 4);
    const pitch = height + range(34, lines.length === 2 ? 50 : 66);
    const lefts = [left];
    for (const width of widths) lefts.push((lefts.at(-1) as number) + width + gap);
    return {
      metrics,
      hasLeftNull,
      tagsUnder: lines.length === 2 ? top + pitch + height / 2 : undefined,
      width: lefts[widest + 1] - gap + forNull + margin,
      height: top + (lines.length - 1) * pitch + height + below,
      stays: nodes.map(({ index, start }) => {
        const width = widths[cells[index].column];
        const x = lefts[cells[index].column] + width / 2;
        const y = top + cells[index].line * pitch + height / 2;
        return [{ start, end: gone[index], x, y, width, height }];
      }),
    };
  };
}
