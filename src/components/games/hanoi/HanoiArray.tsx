import type { JSX } from 'preact';
import { type Pegs, pegName, tableOf } from '../../../lib/puzzles/hanoi/rules.ts';
import { ArrayTable } from '../ArrayTable.tsx';

export type HanoiModel = 'stacks' | 'table';

interface HanoiArrayProps {
  positions: readonly Pegs[];
  model: HanoiModel;
}

export function HanoiArray({ positions, model }: HanoiArrayProps): JSX.Element {
  const now = positions[positions.length - 1];
  const recent = [now, positions.at(-2) ?? now].map((pegs) =>
    model === 'table' ? tableOf(pegs) : pegs,
  );
  const discs = now.flat().length;
  return (
    <ArrayTable
      rows={[0, recent[0].length]}
      columns={[0, model === 'table' ? now.length : discs]}
      rowName={model === 'table' ? String : pegName}
      valueAt={(row, column, ago) => recent[ago][row][column]}
    />
  );
}
