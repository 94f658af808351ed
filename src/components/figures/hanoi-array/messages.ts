export const messages = {
  table: 'The table',
  picker: {
    legend: 'Choose a cell',
    meaning: (row: number, values: readonly number[], peg: string, disc: number) =>
      `Row ${row} is \`[${values.join(', ')}]\`. At that height, peg ${peg} has ${disc ? `disc ${disc}` : 'no disc'}.`,
  },
  search: {
    legend: 'Search column',
    found: (row: number, disc: number) =>
      `The first cell that is not 0 holds disc ${disc}. The search stops at **row ${row}**.`,
    empty: (row: number) =>
      `Every cell holds 0. The search runs off the bottom and stops at **row ${row}**, which does not exist.`,
    lands: (row: number) => `A disc put on this peg goes in row ${row}.`,
  },
  parts: {
    legend: 'Move',
    controller: 'Controller',
    model: 'Model',
    views: 'Two views',
    asks: (disc: number, from: string, to: string) => `“Move disc ${disc} from ${from} to ${to}.”`,
    changes: 'changes',
    isRead: 'is read by',
  },
};
