import { MAZE_SIDE } from '../input.ts';
import { FLOOR, type Point, WALL } from '../rules.ts';
import { EXIT_LETTERS, START_LETTERS } from './legend.ts';
import { refusals } from './messages.ts';
import { bare, commonest, type Layout, type Line, type Source } from './source.ts';

const POSTS = '+oO';
const ACROSS = '-_=─';
const UPRIGHT = '|¦│';
// Besides blanks, the marks that people draw a solution or an entrance with.
const OPEN = ' .*·^v<>';
const POST_ROW = /^\s*[+oO][^+oO|]{1,7}[+oO]/;

/** Where the posts stand. */
interface Lattice {
  readonly left: number;
  readonly pitch: number;
  readonly cols: number;
  /** Indices into the lines. */
  readonly postRows: readonly number[];
}

function latticeOf(lines: readonly Line[]): Lattice | null {
  const isPostRow = ({ text }: Line): boolean =>
    POST_ROW.test(text) && !/[|#%]|[a-np-z]{2}/.test(text);
  const top = lines.findIndex(isPostRow);
  const hasWalls = lines.some((line) => isPostRow(line) && /[-_=─]/.test(line.text));
  if (!hasWalls || lines.filter(isPostRow).length < 2) return null;
  const { text } = lines[top];
  const posts = [...text.matchAll(/[+oO]/g)].map((match) => match.index);
  const left = posts[0];
  const pitch = commonest(posts.slice(1).map((post, i) => post - posts[i])) ?? 0;
  const postRows = lines.flatMap((line, index) =>
    index >= top && POSTS.includes(line.text[left] ?? ' ') && POST_ROW.test(line.text.slice(left))
      ? [index]
      : [],
  );
  const rights = postRows.map((index) =>
    Math.max(...[...POSTS].map((post) => lines[index].text.lastIndexOf(post))),
  );
  const cols = Math.round((Math.max(...rights) - left) / pitch);
  return pitch > 1 && postRows.length > 1 ? { left, pitch, cols, postRows } : null;
}

/** Posts with walls between them, expanded so that walls and cells each have a place in the grid. */
export function readDrawing(source: Source, lines: readonly Line[]): Layout | null {
  const lattice = latticeOf(lines);
  if (!lattice) return null;
  const { left, pitch, cols, postRows } = lattice;
  const [top, bottom] = [postRows[0], postRows[postRows.length - 1]];
  const rows = postRows.length - 1;
  if (Math.max(rows, cols) > MAZE_SIDE.max) source.refuse(lines[top].offset, refusals.tooLarge);
  const after = lines[bottom + 1];
  if (after?.text.includes('|')) source.refuse(after.offset, refusals.cutDrawing);
  source.noteSkipped([...lines.slice(0, top), ...lines.slice(bottom + 1)]);

  const [width, height] = [2 * cols + 1, 2 * rows + 1];
  const grid = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x): number => (x % 2 === 0 && y % 2 === 0 ? WALL : FLOOR)),
  );
  const starts = new Map<number, Point>();
  const exits = new Map<number, Point>();
  const offsets = new Map<number, number>();
  // A letter in a gap of the outer wall, or beside it, belongs to the cell within.
  const within = (place: number, size: number): number =>
    Math.max(1, Math.min(place | 1, size - 2));

  for (let index = top, row = -1; index <= bottom; index++) {
    const isPostRow = index === postRows[row + 1];
    if (isPostRow) row++;
    const y = isPostRow ? 2 * row : 2 * row + 1;
    const text = bare(lines[index].text);
    for (let i = 0; i < text.length; i++) {
      const symbol = text[i];
      if (OPEN.includes(symbol) || (i < left && symbol === '\t')) continue;
      const inLine = (i - left) % pitch === 0;
      const x = 2 * Math.floor((i - left) / pitch) + (inLine ? 0 : 1);
      const inside = x >= 0 && x < width;
      const [isStart, isExit] = [START_LETTERS.includes(symbol), EXIT_LETTERS.includes(symbol)];
      if (isStart || isExit) {
        const cell = { x: within(x, width), y: within(y, height) };
        if (isStart) starts.set(cell.y * width + cell.x, cell);
        if (isExit) exits.set(cell.y * width + cell.x, cell);
        offsets.set(cell.y * width + cell.x, lines[index].offset + i);
      } else if (
        inside &&
        (isPostRow ? ACROSS + (inLine ? POSTS : '') : inLine ? UPRIGHT : '').includes(symbol)
      ) {
        grid[y][x] = WALL;
      } else if (inside || !ACROSS.includes(symbol)) {
        source.refuse(lines[index].offset + i, refusals.unknownInDrawing(symbol));
      }
    }
  }
  return {
    grid,
    starts: [...starts.values()],
    exits: [...exits.values()],
    thinWalls: true,
    offsetOf: ({ x, y }) => offsets.get(y * width + x) ?? lines[top].offset,
  };
}
