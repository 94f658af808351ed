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
  windowStart: (size: number, what: string): string => `${formatCount(size)} ${what}, from`,
  cellsWord: 'cells',
  rows: 'rows',
  columns: 'columns',
  showFrom: (what: string): string => `Show ${what} from`,
};
