import { type Cell, newCell, newId } from './notebook.ts';

/** What can be added between two cells. The last two are for a teacher. */
export const ADDITIONS = ['code', 'text', 'problem', 'written'] as const;
export type Addition = (typeof ADDITIONS)[number];

export function cellsFor(addition: Addition): Cell[] {
  // It has no function to be named after, and a shared default would pass from one to another.
  if (addition === 'written')
    return [{ ...newCell('text'), role: 'written', name: `written-${newId().slice(0, 4)}` }];
  if (addition !== 'problem') return [newCell(addition)];
  return [
    newCell('text'),
    { ...newCell('code'), role: 'problem' },
    { ...newCell('code'), role: 'tests' },
  ];
}
