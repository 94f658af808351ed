import type { ArrowsBoard } from '../../../lib/puzzles/arrows/board.ts';

const STATUS: Record<ArrowsBoard['status'], string> = {
  playing: '',
  'dead-end': ', at a dead end',
  illegal: ', in an illegal position',
  solved: ', solved',
};

const CONTENTS: Record<string, string> = { 1: 'down arrow', 0: 'blank', '-1': 'up arrow' };

export const messages = {
  label: ({ cells, status }: ArrowsBoard) =>
    `Arrows board of ${cells.length} cells${STATUS[status]}`,
  cell: (index: number, value: number | string) =>
    `Cell ${index}: ${(typeof value === 'number' && CONTENTS[value]) || value}`,
};
