import { formatCount } from '../../../lib/common/counted.ts';

export const messages = {
  title: 'Array',
  cells: 'Cells',
  empty: 'No array yet',
  unnamed: 'array',
  noCells: 'empty',
  read: 'read',
  written: 'written',
  outside: 'outside the array',
  sameAs: (row: number): string => `same array as row ${row}`,
  windowEnd: (to: number, size: number): string =>
    `to ${formatCount(to - 1)} of ${formatCount(size)}`,
  cellsWord: 'cells',
  rows: 'rows',
  columns: 'columns',
  showFrom: (what: string): string => `Show ${what} from`,
};
