import { existsSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  InputError,
  mazeToText,
  perfectMaze,
  readMaze,
  rowColOf,
  sizeOf,
  solveMaze,
} from '../../../../src/lib/entries/maze.ts';
import { checkMaze } from '../../../../src/lib/puzzles/maze/input.ts';
import { SEEDED } from '../stories.ts';

const read = (text, options?) =>
  mazeToText(readMaze(text, options).maze).trim().replaceAll('\n', '/');

const FORMS = {
  "the book's numbers": '1 0 0 0\n0 2 2 0\n0 0 2 0',
  'run together': '1000\n0220\n0020',
  '0 and 1': '0,0,0,0\n0,1,1,0\n0,0,1,0',
  'letters among numbers': 'S, 0, 0, 0\n0, 1, 1, 0\n0, 0, 1, F',
  tabs: '0\t0\t0\t0\n0\t1\t1\t0\n0\t0\t1\t0',
  'quoted cells': '"0","0","0","0"\n"0","1","1","0"\n"0","0","1","0"',
  'decimal commas': '0,0;0,0;0,0;0,0\n0,0;1,0;1,0;0,0\n0,0;0,0;1,0;0,0',
  "numpy's savetxt": ['0 0 0 0', '0 1 1 0', '0 0 1 0']
    .join('\n')
    .replace(/\d/g, '$&.000000000000000000e+00'),
  "numpy's print": '[[0. 0. 0. 0.]\n [0. 1. 1. 0.]\n [0. 0. 1. 0.]]',
  "pandas' numbering": ',0,1,2,3\n0,0,0,0,0\n1,0,1,1,0\n2,0,0,1,0',
  'a sheet with margins': 'sep=;\n;Week 3;;;\n;;;;\n;0;0;0;0;\n;0;1;1;0;\n\n;0;0;1;0;\nTotal;3',
  'lettered columns': 'A,B,C,D\n0,0,0,0\n0,1,1,0\n0,0,1,0',
  'a size line': '3 4\n0 0 0 0\n0 1 1 0\n0 0 1 0',
  'a size above digits': 'Maze 2\n4x3\n0000\n0110\n0010',
  'a size on two lines': '3\n4\nS...\n.##.\n..#E',
  C: '#define N 4\nint m[3][N] = { // walls (1)\n {0,0,0,0}, /* top */\n {0,1,1,0}, // row 1\n {0,0,1,0},\n};\nint dx[] = {0,1};',
  'a flat C array': 'int m[3][4] = {\n 0,0,0,0,\n 0,1,1,0,\n 0,0,1,0 };',
  Java: 'int[][] m = { new int[]{0,0,0,0}, new int[]{0,1,1,0}, new int[]{0,0,1,0} };',
  'JSON on one line': '{"name":"my maze","grid":[[0,0,0,0],[0,1,1,0],[0,0,1,0]],"start":[0,0]}',
  'indented JSON': JSON.stringify(
    [
      [0, 0, 0, 0],
      [0, 1, 1, 0],
      [0, 0, 1, 0],
    ],
    null,
    2,
  ),
  'Python tuples': "# Bob's maze\nmaze = (\n (0,0,0,0),  # top\n (0,1,1,0),\n (0,0,1,0))",
  booleans: '[[False,False,False,False],[False,True,True,False],[False,False,True,False]]',
  'characters in lists': "m = [['S',' ',' ',' '],\n[' ','#','#',' '],\n[' ',' ','#','E']]",
  'strings in a list': 'const maze = ["S   ", " ## ", "  #E"];',
  'a long string': 'maze = """S...\n.##.\n..#E"""',
  'a fenced block': 'My maze:\n```text\nS...\n.##.\n..#E\n```',
  characters: 'A\n ##\n  #B',
  'a comment above': '# Level 1\n=========\nS...\n.##.\n..#G\n\nLegend: # is a wall',
  'an indent': '    S...\n    .##.\n    ..#E',
  'spaced out': 'S . . .\n. # # .\n. . # E',
  'a sheet of characters': 'S,,,\n,#,#,\n,,#,E',
  'blocks for walls': 'S...\n.██.\n..█E',
  'a % layout': 'P\n %%\n  %.',
  'a Moving AI map': 'type octile\nheight 3\nwidth 4\nmap\n.G.S\n.@T.\n..W.',
};

describe.each(Object.entries(FORMS))('%s', (_, text) => {
  test('reads as the same maze however it is saved', () => {
    const crlf = `\ufeff${text.replaceAll('\n', '\r\n')}\r\n\r\n`;
    const saved = [
      text,
      crlf,
      text.replaceAll('\n', '\r'),
      `Maze of the week\n\n${text}\n`,
      Buffer.from(crlf, 'utf16le'),
    ];
    for (const file of saved) expect(read(file)).toBe('S.../.##./..#E');
  });
});

test.each([
  ['two gaps', '#.###\n#...#\n###.#', '#S###/#...#/###E#'],
  ['one gap and a start', '#####\n#S...\n#####', '#####/#S..E/#####'],
  ['a wide gap', '######\n#...S#\n#....#\n#..###', '######/#...S#/#....#/#E.###'],
  ['three gaps', '#.#.#\n#....\n#.###\n#####', '#S#.#/#..../#E###/#####'],
  ['a start in the last cell', '..\n#S', '.E/#S'],
  ['a last row of a guessed wall', 'X...X\n.....\nXXXXX', '#S..#/....E/#####'],
  ['a size as wide as a row', '2 3\nS.#\n..E', 'S.#/..E'],
  ['an empty row', '###\n\n###', '###/S.E/###'],
  ['a size that could be a row', '2 2\n0 1\n0 0', 'S#/.E'],
  ['a size of ten', `10\n${'0000000000\n'.repeat(10)}`, `S${'........./.'.repeat(9)}........E`],
  ['ghosts in a % layout', '%%%%%%\n%P Go%\n%. . %\n%%%%%%', '######/#S...#/#E.E.#/######'],
])('the ends are settled with %s', (_, text, expected) => {
  expect(read(text)).toBe(expected);
});

test.each([
  '+-+-+\n    |\n+-+ +\n|    \n+-+-+',
  'Contest 1\n  +--+--+\n  |S    |\n  +--+  +\n  |    E|\n  +--+--+',
  'o---o---o\n| S     |\no---o   o\n|     G |\no---o---o',
  '+ S +---+\n|       |\n+---+   +\n|         E\n+---+---+',
  '{"+-+-+",\n"|S  |",\n"+-+ +",\n"|  E|",\n"+-+-+"}',
])('the wall drawing %j is solved in its own terms', (text) => {
  const { maze } = readMaze(text);
  expect(mazeToText(maze)).toBe('+---+---+\n| S     |\n+---+   +\n|     E |\n+---+---+\n');
  expect(sizeOf(maze)).toEqual({ rows: 2, cols: 2 });
  expect(solveMaze(maze)).toMatchObject({ path: 'rd', visited: 3 });
});

test('every guess is told, and can be overruled', () => {
  const text = 'Week 1\n2 3\n1 1 0\n0 1 1';
  const { notes, otherWall } = readMaze(text);
  expect(notes.join(' ')).toMatch(
    /line 1, "Week 1".*line 2 as the maze's size.*1 as a wall.*No start.*No exit/,
  );
  expect(read(text, { wall: otherWall })).toBe('S.#/#.E');
  expect(read('0 255 7\n0 0 0', { wall: '255', from: [1, 2], to: [0, 0] })).toBe('E#./..S');
  expect(read('S~X\n~~E', { wall: 'X' })).toBe('S.#/..E');
  expect(readMaze('S.#\n..E').notes).toEqual([]);
});

test.each(
  [
    ['Title\nS.#\n.S.', /^Line 3, column 2: there are two starts, here and at line 2, column 1/],
    ['1 1 0\n1 2 0', /two starts.*if 1 is the wall/],
    ['###\n###', /^Line 1, column 1: the maze has no floor/],
    ['1,1\n1,1', /no floor/],
    ['##?##\n#S.E#\n#####', /^Line 1, column 3: unknown character "\?"/],
    ['#####\n#SXE#\n#####', /^Line 2, column 3: unknown character "X"/],
    ['S..\n.X.\n..E', /^Line 2, column 2: unknown character "X"/],
    ['S.x.\n.##.\n...E', /^Line 1, column 3: unknown character "x"/],
    ['0, 0, 0\n0, 7, 0', /^Line 2, column 4: unknown number "7"/],
    ['0,NaN,0,0\n0,1,1,0\n0,0,0,0', /^Line 1, column 3: unknown value "NaN"/],
    ['0,0,0\n0,,0\n0,1,0', /^Line 2, column 3: this cell is empty/],
    ['0 0 0\n0 1\n0 0 0', /^Line 2, column 4: this row has 2 cells, but others have 3/],
    ['0 1\n0 0 0\n0 0 0', /^Line 1, column 4: this row has 2 cells/],
    ['m = [\n [0, 0],\n [0, 9]]', /^Line 3, column 6: unknown number "9"/],
    ['1 0\n0 2', /^Line 2, column 3: .*bottom right, but that cell is a wall/],
    ['+-+-+\n| ? |\n+-+-+', /^Line 2, column 3: unknown character "\?"/],
    ['+-+\n| |\n+ +\n| |', /^Line 4, column 1: .*cut short/],
    [
      'type octile\nheight 3\nwidth 2\nmap\n..\n..',
      /^Line 6, column 1: the header promises 3 rows/,
    ],
    ['type octile\nheight 2000\nwidth 2\nmap\n', /^Line 2, column 1: .*1,024 × 1,024/],
    ['.'.repeat(1025), /^Line 1, column 1025: the maze is too large/],
    ['0 0\n'.repeat(1025), /^Line 1025, column 1: the maze is too large/],
    ['', /no maze here/],
    ['Dear diary,\nnothing today.', /no maze here/],
    [Buffer.from('\x89PNG\r\n', 'latin1'), /^Line 1, column 1: this file is a picture/],
  ].map(([file, message]) => ({ file, message })),
)('refuses with $message', ({ file, message }) => {
  expect(() => readMaze(file)).toThrow(message);
});

test('an end that is asked for must be on floor', () => {
  expect(() => readMaze('S#E', { from: [0, 1] })).toThrow(/start, at row 0, column 1, is a wall/);
  expect(() => readMaze('S#E', { to: [1, 0] })).toThrow(/outside the maze: rows go from 0 to 0/);
  expect(() => readMaze('S#E', { wall: 'ab' })).toThrow(/one character or one number/);
});

test('a saved maze reads back the same', () => {
  const side = fc.integer({ min: 1, max: 9 });
  fc.assert(
    fc.property(side, side, fc.nat(), (rows, cols, seed) => {
      const maze = perfectMaze({ rows, cols, seed });
      expect(readMaze(mazeToText(maze)).maze).toEqual(maze);
    }),
    SEEDED,
  );
});

test('a start that is also an exit is saved as both, in cells and in a drawing', () => {
  for (const text of ['S.#\n..E\n', '+---+---+\n| S   E |\n+---+---+\n']) {
    const { maze } = readMaze(text);
    for (const exits of [[maze.start], [maze.start, ...maze.exits]]) {
      expect(readMaze(mazeToText({ ...maze, exits })).maze).toEqual({ ...maze, exits });
    }
  }
});

test('damaged files give a sound maze or a clear refusal', () => {
  const samples = fc.constantFrom(
    ...Object.values(FORMS),
    '+--+--+\n|S    |\n+--+  +\n|    E|\n+--+--+',
  );
  const insert = fc.string({
    unit: fc.constantFrom(...'012 ,;\t\n#%.SE+-|o[]{}"\'`@x9é😀'),
    maxLength: 4,
  });
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), insert), { maxLength: 4 });
  fc.assert(
    fc.property(
      samples,
      edits,
      fc.constantFrom(undefined, '0', '#', '2'),
      (sample, damage, wall) => {
        const text = damage.reduce((whole, [at, cut, put]) => {
          const place = at % (whole.length + 1);
          return whole.slice(0, place) + put + whole.slice(place + cut);
        }, sample);
        let reading = null;
        try {
          reading = readMaze(text, { wall });
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          expect(error.message).toMatch(/^Line \d+, column \d+: /);
        }
        if (reading) checkMaze(reading.maze);
      },
    ),
    { ...SEEDED, numRuns: Number(process.env.FUZZ_RUNS ?? 1500) },
  );
});

const OUTSIDE = process.env.STACKBOOK_MAZES ?? '../shared/mazes';

test.skipIf(!existsSync(OUTSIDE))(
  `other people's files give their expected results (needs ${OUTSIDE})`,
  () => {
    for (const { file, from, to, error, shortest, ...expected } of JSON.parse(
      readFileSync(`${OUTSIDE}/expected.json`, 'utf8'),
    )) {
      const open = () => readMaze(readFileSync(`${OUTSIDE}/${file}`), { from, to });
      if (error) {
        expect(open, file).toThrow(
          /Line 3, column 3: there are two starts, here and at line 1, column 3/,
        );
        continue;
      }
      const { maze } = open();
      const ends = {
        start: rowColOf(maze, maze.start),
        goals: maze.exits.map((exit) => rowColOf(maze, exit)),
      };
      expect({ ...sizeOf(maze), ...ends }, file).toMatchObject(expected);
      for (const solver of ['bfs', 'astar'])
        expect(solveMaze(maze, { solver }).path?.length ?? null, file).toBe(shortest);
    }
  },
);
