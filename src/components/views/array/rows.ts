import type { Snapshot } from '../../../lib/trace/timeline.ts';
import { type HeapObject, isRef } from '../../../lib/trace/values.ts';
import type { Cells } from './cells.ts';

export function rowOf(snapshot: Snapshot, grid: HeapObject, index: number): HeapObject | null {
  const value = index >= 0 && index < grid.size ? grid.get(index) : null;
  const row = isRef(value) ? snapshot.object(value) : null;
  return row?.shape === 'array' ? row : null;
}

/** Stands for a row where a grid holds something else, such as `undefined`. */
export function loneCell(cells: Cells, index: number): Cells {
  return { ...cells, size: 1, cell: (column) => (column === 0 ? cells.cell(index) : undefined) };
}
