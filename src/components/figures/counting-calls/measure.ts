import type { Recording } from '../../../lib/trace/timeline.ts';

/** The ids of one function's calls, row by row down its recursion tree, left to right. */
export function rowsOf(recording: Recording, name: string): number[][] {
  const rows: number[][] = [];
  const rowOf = new Map<number | null, number>();
  for (let id = 0; id < recording.callCount; id++) {
    const call = recording.call(id);
    if (call.name !== name) continue;
    const row = (rowOf.get(call.parent) ?? -1) + 1;
    rowOf.set(id, row);
    rows[row] ??= [];
    rows[row].push(id);
  }
  return rows;
}

export const MEASURES = {
  calls: (rows: number[][]): number => rows.flat().length,
  frames: (rows: number[][]): number => rows.length,
};

/** Round numbers from 0 to at least `most`, in no more than five gaps. */
export function ticksTo(most: number): number[] {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(most / 5)));
  const gap = power * ([1, 2, 5].find((times) => times * power * 5 >= most) ?? 10);
  return Array.from({ length: Math.ceil(most / gap) + 1 }, (_, tick) => tick * gap);
}
