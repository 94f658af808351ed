import { MAZE_SIDE } from '../input.ts';
import { FLOOR, WALL } from '../rules.ts';
import { refusals } from './messages.ts';
import { bare, type Layout, type Line, type Source } from './source.ts';

const BLOCKED = '@OTW';
const OPEN = '.GS';

/** A Moving AI benchmark map. Its G and S are ground and swamp, not ends. */
export function readMovingAi(source: Source, lines: readonly Line[], wall?: string): Layout | null {
  const mapLine = lines.slice(0, 20).findIndex(({ text }) => /^\s*map$/i.test(bare(text)));
  const header = lines.slice(0, Math.max(0, mapLine));
  const [height, width] = ['height', 'width'].map((name) => {
    const line = header.find(({ text }) => text.trim().toLowerCase().startsWith(name));
    const size = Number(line?.text.match(/\d+/)?.[0]);
    if (line && size > MAZE_SIDE.max) source.refuse(line.offset, refusals.tooLarge);
    return size;
  });
  if (!(height > 0 && width > 0)) return null;
  source.noteSkipped(header.filter(({ text }) => !/^\s*(type|height|width)\b/i.test(text)));

  const rows = lines
    .slice(mapLine + 1)
    .map(({ text, offset }) => ({
      text: bare(text).trimStart(),
      offset: offset + text.search(/\S|$/),
    }))
    .filter(({ text }) => text !== '');
  const extra = rows.splice(height);
  if (rows.length < height || extra[0]?.text.length === width) {
    const last = extra[0] ?? rows.at(-1) ?? lines[mapLine];
    source.refuse(last.offset, refusals.mapHeight(rows.length + extra.length, height));
  }
  source.noteSkipped(extra);

  const grid = rows.map(({ text, offset }) => {
    if (text.length !== width) {
      source.refuse(offset + Math.min(text.length, width), refusals.ragged(text.length, width));
    }
    return text.split('').map((symbol, x) => {
      if (wall !== undefined) return symbol === wall ? WALL : FLOOR;
      if (BLOCKED.includes(symbol)) return WALL;
      return OPEN.includes(symbol)
        ? FLOOR
        : source.refuse(offset + x, refusals.unknownInMap(symbol));
    });
  });
  return { grid, starts: [], exits: [], offsetOf: ({ x, y }) => rows[y].offset + x };
}
