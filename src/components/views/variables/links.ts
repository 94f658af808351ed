// Where each arrow may leave its pointer, and where it may reach what it points at.
import { chipNameWidth, type Rect } from './arrange.ts';
import type { ShownItem, ShownScope } from './compose.ts';
import { ARROW_INSET, LABEL_ADVANCE } from './labels.ts';
import { BOX_HEAD, BOX_ROW } from './measure.ts';
import { type Link, MARGINS, type Port } from './route.ts';
import type { Chip, End, Item } from './scene.ts';
import { aliasesOf } from './survey.ts';

const [NEAR, FAR] = MARGINS;
/** What it is worth, in pixels of arrow, to keep off a name, and away from a marker. */
const OVER_TEXT = 400;
const BY_MARKER = 50;
/** From the corner of a chip's value to an arrow. */
const CORNER = 7;
/** Any more chips keep only their text, which says where they point. */
const MOST_FROM_CHIPS = 14;

const above = (x: number, y: number, edge: number, cost = 0, by = FAR): Port => ({
  tip: [x, y],
  stub: [x, edge - by],
  cost,
});
const below = (x: number, y: number, edge: number, cost = 0, by = FAR): Port => ({
  tip: [x, y],
  stub: [x, edge + by],
  cost,
});
const leftOf = (x: number, y: number, edge = x, cost = 0): Port => ({
  tip: [x, y],
  stub: [edge - FAR, y],
  cost,
});
const rightOf = (x: number, y: number, edge = x, cost = 0): Port => ({
  tip: [x, y],
  stub: [edge + FAR, y],
  cost,
});

const portsOfChip = ({ y, height }: Rect, x: number, by = FAR): Port[] => [
  below(x, y + height, y + height, 0, by),
  ...(y > 0 ? [above(x, y, y, 0, by)] : []),
];

function portsOfRow({ item, block, rect }: ShownItem, index: number): Pick<Link, 'ends' | 'ghost'> {
  const { left, top, margin, cellWidth, cellHeight, indexHeight } = block;
  const size = item.object?.size ?? 0;
  const at = Math.max(-1, Math.min(size, index));
  const isOutside = at < 0 || at === size;
  const width = isOutside ? margin : cellWidth;
  const start = rect.x + left + (at < 0 ? 0 : margin + 2 + at * (cellWidth + 2));
  const [x, y] = [start + width / 2, rect.y + top + indexHeight];
  const title = left ? 0 : `${item.names[0]} ${aliasesOf(item)}`.trim().length * LABEL_ADVANCE;
  const hasMarkers = rect.y + rect.height > y + cellHeight + 8;
  const ends = [
    above(x, isOutside ? y : y - indexHeight + 1, rect.y, x - rect.x < title + 4 ? OVER_TEXT : 0),
    // It comes in beside any marker that stands under the middle of the cell.
    below(
      hasMarkers && !isOutside ? start + width - ARROW_INSET : x,
      y + cellHeight,
      rect.y + rect.height,
      hasMarkers ? BY_MARKER : 0,
    ),
    ...(at === 0 && !left ? [leftOf(start, y + cellHeight / 2, rect.x)] : []),
  ];
  return { ends, ghost: isOutside ? { x: start, y, width, height: cellHeight } : undefined };
}

function portsOfItem(shown: ShownItem, at: readonly number[] = []): Pick<Link, 'ends' | 'ghost'> {
  const { item, block, rect } = shown;
  const { form, left, top, margin, indexHeight, cellWidth, cellHeight, across, down } = block;
  const [right, size] = [rect.x + rect.width, item.object?.size ?? 0];
  const middle = rect.y + (form === 'box' ? BOX_HEAD / 2 : top + indexHeight + cellHeight / 2);
  const whole = { ends: [leftOf(rect.x + (form === 'box' ? margin : 0), middle, rect.x)] };
  if (!item.memory) return whole;
  // A window moves, so an arrow stops at its edge, and a marker inside it shows the cell.
  if (size > (form === 'row' ? across : down) && !(form === 'box' && item.links.length > 0))
    return whole;
  const [position] = at;
  if (form === 'row') return portsOfRow(shown, position ?? 0);
  if (form === 'grid') {
    const y = middle + 1 + Math.min(position ?? 0, size) * (cellHeight + 1);
    return { ends: [rightOf(rect.x + left + margin + 14 + across * (cellWidth + 1), y, right)] };
  }
  if (form !== 'box') return whole;
  const edge = rect.x + margin;
  if (position === undefined) {
    const ends = [
      leftOf(edge, middle, rect.x),
      rightOf(right, middle),
      above(right - 16, rect.y, rect.y),
    ];
    return { ends };
  }
  const y = rect.y + BOX_HEAD + (Math.min(position, down) + 0.5) * BOX_ROW + 1;
  const isLeaving = item.links.some((link) => link.position === position);
  return { ends: [leftOf(edge, y, rect.x), ...(isLeaving ? [] : [rightOf(right, y)])] };
}

interface Links {
  readonly links: Link[];
  /** All that is drawn, for arrows to go round. */
  readonly boxes: Rect[];
}

/** No arrow runs between what is in use and what is not. Words at its start say where it leads. */
export function findLinks(scopes: readonly ShownScope[]): Links {
  const parts = [false, true].map((isAway) =>
    linksAmong(scopes.filter((each) => each.isAway === isAway)),
  );
  return { links: parts.flatMap(({ links }) => links), boxes: parts.flatMap(({ boxes }) => boxes) };
}

function linksAmong(scopes: readonly ShownScope[]): Links {
  const items = new Map<Item, ShownItem>();
  const chips: (Chip & { rect: Rect; isWaiting: boolean })[] = [];
  const boxes: Rect[] = [];
  for (const shown of scopes) {
    const moved = (rect: Rect): Rect => ({ ...rect, y: rect.y + shown.rect.y });
    const isWaiting = !shown.scope.isRunning && shown.scope.level >= 0;
    for (const each of shown.items) items.set(each.item, { ...each, rect: moved(each.rect) });
    chips.push(...shown.chips.map((chip) => ({ ...chip, rect: moved(chip.rect), isWaiting })));
    const name = { x: 0, y: 0, width: shown.nameWidth, height: BOX_ROW };
    boxes.push(...[name, ...[...shown.chips, ...shown.items].map(({ rect }) => rect)].map(moved));
  }

  function link(starts: Port[], { to, at, isDead, isPart }: End, look?: Link['look']): Link | [] {
    const own = isDead ? 'dead' : isPart ? 'part' : look;
    if ('links' in to) {
      const item = items.get(to);
      if (item && isPart)
        return {
          starts,
          look: own,
          ends: portsOfItem({ ...item, item: { ...to, memory: undefined } }).ends,
        };
      return item ? { starts, look: own, ...portsOfItem(item, at) } : [];
    }
    const rect = chips.find(({ place }) => place === to.place)?.rect;
    if (!rect) return [];
    return { starts, look: own, ends: portsOfChip(rect, rect.x + chipNameWidth(to.name) + CORNER) };
  }

  const fromEntries = [...items.values()].flatMap(({ item, rect }) =>
    item.links.flatMap((end) => {
      const [exit, y] = [
        rect.x + rect.width,
        rect.y + BOX_HEAD + (end.position + 0.5) * BOX_ROW + 1,
      ];
      return link([{ tip: [exit - 15, y], stub: [exit + NEAR, y], cost: 0 }], end);
    }),
  );
  // The running frame's arrows are led first, and so have the shortest ways.
  const fromChips = chips
    .toSorted((a, b) => Number(a.isWaiting) - Number(b.isWaiting))
    .flatMap(({ arrow, rect, isWaiting }) => {
      const starts = portsOfChip(rect, rect.x + rect.width - CORNER, NEAR);
      const made = arrow ? [link(starts, arrow, isWaiting ? 'waiting' : undefined)].flat() : [];
      return made.map((each) => ({ ...each, hasDot: true }));
    });
  return { links: [...fromEntries, ...fromChips.slice(0, MOST_FROM_CHIPS)], boxes };
}
