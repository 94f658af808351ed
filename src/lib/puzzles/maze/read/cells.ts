import { MAZE_SIDE } from '../input.ts';
import { FLOOR, type Point, WALL } from '../rules.ts';
import { legendOf } from './legend.ts';
import { withoutHeadings, withoutProse } from './margins.ts';
import { notes, refusals } from './messages.ts';
import { commonest, isBlank, type Layout, type Line, type Source } from './source.ts';
import { isNumbering, type Row, splitCells, tidyColumns } from './split-cells.ts';

// Room for size lines and the like, which are told from rows only once those are split.
const MOST_ROWS = MAZE_SIDE.max + 20;

function rowsOf(source: Source, given: readonly Line[], wall: string | undefined): Row[] {
  const lines = withoutProse(source, given, wall);
  const excess = lines.filter(({ text }) => !isBlank(text))[MOST_ROWS];
  if (excess) source.refuse(excess.offset, refusals.tooLarge);
  const { rows, isSeparated } = splitCells(source, lines);
  const body = withoutHeadings(source, rows, isSeparated);
  if (body.length === 0) source.refuse(0, refusals.empty);
  const hasCorner = rows[0].cells[0] === ' ' && isNumbering(rows[0].cells);
  return tidyColumns(source, body, isSeparated, hasCorner);
}

function countSymbols(rows: readonly Row[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { cells } of rows)
    for (const cell of cells) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  return counts;
}

/** An empty line is a corridor, unless one follows every row. */
function withoutDoubleSpacing(source: Source, rows: Row[]): Row[] {
  const alternates = rows.every(({ cells }, y) => (cells.length === 0) === (y % 2 === 1));
  if (!alternates || rows.length < 5 || countSymbols(rows).size < 2) return rows;
  source.notes.push(notes.doubleSpaced);
  return rows.filter((_, y) => y % 2 === 0);
}

/** A grid of numbers or of characters, with one of them for each cell. */
export function readCells(source: Source, lines: readonly Line[], wall?: string): Layout {
  const found = rowsOf(source, lines, wall);
  const counts = countSymbols(found);
  const { meanings, isNumeric, isBook, otherWall, ...legend } = legendOf(counts, wall);
  // Where floor is written as 0, a missing cell is a mistake and not a stripped space.
  const isStrict = isNumeric && counts.has('0');
  const isFilled = ({ cells }: Row): boolean => cells.length > 0;
  const rows = isStrict ? found.filter(isFilled) : withoutDoubleSpacing(source, found);
  const lengths = rows.map(({ cells }) => cells.length);
  const width = isStrict ? (commonest(lengths) ?? 0) : Math.max(...lengths);
  const offsetOf = ({ x, y }: Point): number =>
    rows[y].offsets[x] ?? rows[y].line.offset + rows[y].line.text.trimEnd().length;
  if (rows.length > MAZE_SIDE.max)
    source.refuse(rows[MAZE_SIDE.max].line.offset, refusals.tooLarge);
  if (width > MAZE_SIDE.max) {
    source.refuse(offsetOf({ x: MAZE_SIDE.max, y: lengths.indexOf(width) }), refusals.tooLarge);
  }

  const unknown = (symbol: string): string => {
    if (!isNumeric) return refusals.unknownCharacter(symbol);
    return symbol === ' ' ? refusals.emptyCell : refusals.unknownNumber(symbol);
  };
  const starts: Point[] = [];
  const exits: Point[] = [];
  const grid = rows.map(({ cells }, y) => {
    const row = cells.map((symbol, x): number => {
      const meaning = meanings.get(symbol) ?? source.refuse(offsetOf({ x, y }), unknown(symbol));
      if (meaning === 'start' || meaning === 'both') starts.push({ x, y });
      if (meaning === 'exit' || meaning === 'both') exits.push({ x, y });
      return meaning === 'wall' ? WALL : FLOOR;
    });
    if (isStrict && row.length !== width) {
      source.refuse(
        offsetOf({ x: Math.min(row.length, width), y }),
        refusals.ragged(row.length, width),
      );
    }
    while (row.length < width) row.push(wall === ' ' ? WALL : FLOOR);
    return row;
  });
  source.notes.push(...legend.notes);
  if (lengths.some((length) => length < width)) source.notes.push(notes.shortRows);
  return { grid, starts, exits, isBook, otherWall, offsetOf };
}
