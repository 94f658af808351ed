// An array of list heads stands as a column, and each cell's list runs to its right.
import { largest } from '../../common/collections.ts';
import type { ShapeNode, Structure } from '../structure.ts';
import { goneSteps, type Layout, type Metrics, type Stay, TAG_HEIGHT, tagWidth } from './layout.ts';
import { columnsOf, listGap, takeTurnsIn } from './list.ts';
import { findRows } from './rows.ts';

/** Room for the ground sign of an empty cell, beside a tag over the first node of the next row. */
const FIRST_GAP = 6;
/** Between two cells whose indices do not follow one another. */
const BREAK = 6;
const INDEX_GAP = 8;

export function headsLayout(structure: Structure): (metrics: Metrics) => Layout {
  const gone = goneSteps(structure);
  const order = new Map(
    findRows(structure)
      .flat()
      .map((node, at) => [node, at]),
  );
  const rankOf = (node: ShapeNode): number => order.get(node) ?? 0;
  const rows = (structure.chains ?? []).map(([cell, ...rest]) => {
    const chain = rest.sort((a, b) => rankOf(a) - rankOf(b));
    const columns = columnsOf(chain);
    takeTurnsIn(chain, columns, gone);
    return { cell, chain, columns, index: Number(cell.labels[0].text) };
  });

  return (metrics) => {
    const { range, across, sizeOf } = metrics;
    const widths: number[] = [];
    for (const { chain, columns } of rows) {
      for (const [at, node] of chain.entries())
        widths[columns[at]] = Math.max(widths[columns[at]] ?? 0, sizeOf(node).width);
    }
    const [gap, margin] = [listGap(metrics), across(2, 12)];
    // Indices stand left of their cells. They are plain variables too, so a tight picture drops them.
    const names = metrics.setting.showsNotes ? [...(structure.indices?.values() ?? [])] : [];
    const start = Math.max(margin, ...names.map((name) => tagWidth(name, metrics) + INDEX_GAP));
    const cellWidth = largest(rows, ({ cell }) => sizeOf(cell).width);
    const lefts = [start + cellWidth + gap + FIRST_GAP];
    for (const width of widths) lefts.push((lefts.at(-1) as number) + width + gap);

    const stays: Stay[][] = [];
    function put({ index, start }: ShapeNode, x: number, y: number, width: number, height: number) {
      stays[index] = [{ start, end: gone[index], x, y, width, height }];
    }
    // A row's tags stand over its nodes, half in its own height and half in that of the row above.
    const lane = TAG_HEIGHT + 2;
    let top = lane / 2;
    for (const [line, { cell, chain, columns, index }] of rows.entries()) {
      if (line > 0 && rows[line - 1].index < index - 1) top += BREAK;
      const height = chain.length > 0 ? Math.min(sizeOf(chain[0]).height, rowHeight(metrics)) : 0;
      const pitch = height > 0 ? height + lane : range(22, 26);
      const y = top + pitch / 2;
      put(cell, start + cellWidth / 2, y, cellWidth, pitch);
      for (const [at, node] of chain.entries()) {
        const width = widths[columns[at]];
        put(node, lefts[columns[at]] + width / 2, y, width, height);
      }
      top += pitch;
    }
    const width = (lefts.at(-1) as number) + metrics.nullWidth + margin;
    return { metrics, stays, width, height: top + 4 };
  };
}

/** There are many rows, so a node is as low as its type allows. */
const rowHeight = ({ showsNotes, range }: Metrics): number =>
  showsNotes ? Infinity : range(24, 28);
