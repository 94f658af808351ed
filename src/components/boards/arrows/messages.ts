import type { ArrowsBoard, KindState } from '../../../lib/puzzles/arrows/board.ts';

const STATUS: Record<ArrowsBoard['status'], string> = {
  playing: '',
  'dead-end': ', at a dead end',
  illegal: ', in an illegal position',
  solved: ', solved',
};

const CONTENTS: Record<string, string> = { 1: 'down arrow', 0: 'blank', '-1': 'up arrow' };

const KINDS: Record<KindState, string> = {
  untried: 'not tried yet',
  trying: 'being tried',
  tried: 'tried and crossed off',
};

const kind = (index: number, state: KindState): string => `Kind ${index}: ${KINDS[state]}`;

export const messages = {
  kind,
  small: ({ cells, kinds = [] }: ArrowsBoard) =>
    [
      `Board: ${cells.map((cell) => CONTENTS[cell]).join(', ')}`,
      ...kinds.map((state, index) => kind(index, state)),
    ].join('. '),
  label: ({ cells, status }: ArrowsBoard) =>
    `Arrows board of ${cells.length} cells${STATUS[status]}`,
  cell: (index: number, value: number | string) =>
    `Cell ${index}: ${(typeof value === 'number' && CONTENTS[value]) || value}`,
};
