import { clamp, groupBy, largest } from '../collections.ts';
import { isMain, type ShapeNode, type Structure } from '../structure.ts';
import { goneSteps, type Layout, type Metrics, TAG_HEIGHT, textWidth } from './layout.ts';
import { findRows } from './rows.ts';

/** A node keeps its place for this long after nothing reaches it, even if another wants it. */
const LEAST_FADING = 3;
const FARTHEST_LOOKED = 300;

export const nullWidth = ({ smallFont }: Metrics): number => textWidth('null', smallFont) + 2;
export const listGap = ({ across, setting }: Metrics): number =>
  setting.isSqueezed ? 11 : across(14, 34);

/** Nodes that never exist together share a column, so that pushing and popping leaves no gaps. */
function columnsOf(row: readonly ShapeNode[]): number[] {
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

/** Each node has one place for the whole run. A row takes over the line of one that has gone. */
export function listLayout(structure: Structure): (metrics: Metrics) => Layout {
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
    for (const sharing of groupBy(row, ({ index }) => cells[index].column).values()) {
      sharing.sort((a, b) => a.start - b.start);
      for (const [at, { index }] of sharing.entries()) {
        gone[index] = Math.min(gone[index], sharing[at + 1]?.start ?? Infinity);
      }
    }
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
    const [margin, forNull] = [across(1, 16), nullWidth(metrics) + gap];
    const left = margin + (hasLeftNull ? forNull : range(6, 10));
    const top = TAG_HEIGHT * (lines.length > 1 ? range(1, 2) : range(2, 3)) + 4;
    const below = range(28, 40);
    const pitch = height + range(34, 66);
    const lefts = [left];
    for (const width of widths) lefts.push((lefts.at(-1) as number) + width + gap);
    return {
      metrics,
      hasLeftNull,
      tagsUnder: lines.length === 2 ? top + pitch + height / 2 : undefined,
      width: lefts[widest + 1] - gap + forNull + margin,
      height:
        top + (lines.length - 1) * pitch + height + below + (lines.length === 2 ? range(0, 12) : 0),
      stays: nodes.map(({ index, start }) => {
        const width = widths[cells[index].column];
        const x = lefts[cells[index].column] + width / 2;
        const y = top + cells[index].line * pitch + height / 2;
        return [{ start, end: gone[index], x, y, width, height }];
      }),
    };
  };
}
