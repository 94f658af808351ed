const CONTENTS = ['floor', 'the walker', 'a wall'];

export const messages = {
  picker: {
    legend: 'Choose a cell',
    meaning: (x: number, y: number, value: number) =>
      `(${x}, ${y}) is ${CONTENTS[value]}: row ${y}, column ${x}.`,
    same: 'Here x and y are equal, so a mix-up would go unnoticed.',
    other: (x: number, y: number) => `The mix-up \`grid[${x}][${y}]\` reads the dashed cell.`,
    none: (x: number, y: number) => `The mix-up \`grid[${x}][${y}]\` fails: there is no row ${x}.`,
  },
  sharing: {
    legend: 'Save it by',
    ways: { name: 'Assigning', outer: 'Copying the outside', rows: 'Copying each row' },
    afterMove: 'and then the walker moves right in `grid`.',
    picture: (arrays: number, shared: number) =>
      `The names grid and saved lead to ${arrays} arrays, of which they share ${shared}.`,
    moved: 'The saved walker has moved too',
    kept: 'The saved walker has stayed',
  },
};
