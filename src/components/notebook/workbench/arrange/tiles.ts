import type { PanelName } from '../../../player/panels.ts';
import { worthIn } from '../../../views/fit.ts';
import type { Option, Size, Wants } from '../../../views/room.ts';
import type { StackRoom } from '../../../views/stack/frame-row.ts';

/** A panel to be placed, with the sizes that it could take, its head included. */
export interface Tile {
  readonly name: PanelName;
  readonly options: readonly Option[];
  /** It is small enough to be seen whole, so to cut it off costs more. */
  readonly needsAll?: boolean;
  /** It is a stack of a few calls, with no recursion to speak of. */
  readonly isShallow?: boolean;
}

export type WantsByName = Readonly<Partial<Record<string, Wants | StackRoom>>>;

/** Sizes here are in pixels at the usual size of type, as the style sheets have them. */
export const HEAD = 30;
/** A narrower player shows one picture at a time. */
export const NARROW = 576;
const LEAST: Size = { width: 170, height: HEAD + 44 };

interface Kind extends Size {
  readonly weight: number;
  /** It is drawn larger when it has room to spare. */
  readonly grows?: boolean;
  /** Room to spare does nothing for it. */
  readonly isSnug?: boolean;
}

/** In reading order: how much each panel matters, and what it is taken to want until it says. */
const KINDS: Partial<Record<PanelName, Kind>> = {
  board: { weight: 1.6, width: 400, height: 260, grows: true },
  drawing: { weight: 2.2, width: 420, height: 380, grows: true },
  variables: { weight: 1.5, width: 360, height: 240 },
  stack: { weight: 1.7, width: 260, height: 240, isSnug: true },
  tree: { weight: 2.1, width: 420, height: 220, grows: true },
  // It says again what the stack and Variables say, so it gets only the room that they can spare.
  memory: { weight: 0.15, width: 344, height: 320, isSnug: true },
};
/** What is left of the worth of a panel that is cut off, if it needs all of its room. */
const CUT_AGAIN = 0.6;
/** The cost of cutting a small tree, which spoils the page however little the tree has to say. */
const SPOILT = 0.12;
/** The largest share of the room that a tree may need, and still count as small. */
const SMALL_TREE = 0.5;
/** What spare room is worth, beside seeing a whole panel: as a margin, and to grow into. */
const SPARE = { margin: 0.015, growth: 0.09 };

/** What a stack is worth with every frame in view, with its top four, with three and with two. */
const STACK_MERITS = [1, 0.88, 0.78, 0.55];
/** A tree that is cut off cannot be followed through a smaller window. */
export const LEAST_WINDOW: Size = { width: 260, height: HEAD + 170 };

/** Nor can data be read through a lower or narrower strip than this. */
const LEAST_SHEET: Size = { width: 300, height: HEAD + 300 };

/** A stack that is cut off still shows the running frame and the one that waits for it. */
const LEAST_STACK: Size = { width: LEAST.width, height: HEAD + 130 };

/** The memory view needs a row's whole width, and about two frames. */
const LEAST_MEMORY: Size = { width: 310, height: HEAD + 220 };

const SHALLOW = 3;

function optionsOf(wants: Wants | StackRoom): Option[] {
  if (!('sizes' in wants)) return [wants].flat();
  return wants.sizes.flatMap((sizes) =>
    sizes.map((size, at) => ({ ...size, merit: STACK_MERITS[at], isPart: at > 0 })),
  );
}

function isShallow(wants?: Wants | StackRoom): boolean {
  return !!wants && 'depths' in wants && wants.depths.every((depth) => depth <= SHALLOW);
}

export function tilesOf(names: readonly PanelName[], wants: WantsByName): Tile[] {
  return Object.entries(KINDS)
    .filter(([name]) => names.includes(name as PanelName))
    .map(([name, usual]) => ({
      name: name as PanelName,
      isShallow: isShallow(wants[name]),
      options: optionsOf(wants[name] ?? usual).map((option) => ({
        ...option,
        width: Math.max(LEAST.width, option.width),
        height: Math.max(LEAST.height, option.height + HEAD),
      })),
    }));
}

/** What a narrow player shows: the first picture, and the stack. */
export function narrowed(tiles: readonly Tile[]): Tile[] {
  const picture = tiles.find(({ name }) => name !== 'stack');
  return tiles.filter((tile) => tile === picture || tile.name === 'stack');
}

/** A picture far larger than the screen is still the better for each bit of room. */
export function within({ name, options }: Tile, most: Size): Tile {
  const isHuge = options.every(({ width }) => width > most.width);
  const isTall = options.every(({ height }) => height > most.height);
  const least = (side: keyof Size): number => Math.min(...options.map((option) => option[side]));
  const across = isHuge ? (most.width + 1) / least('width') : 1;
  const down = isTall ? (most.height + 1) / least('height') : 1;
  const isSmall = options.some(
    ({ width, height, isPart }) =>
      !isPart && width * height <= most.width * most.height * SMALL_TREE,
  );
  return {
    name,
    needsAll: name === 'variables' || (name === 'tree' && isSmall && !isHuge && !isTall),
    options: options.map((o) => ({ ...o, width: o.width * across, height: o.height * down })),
  };
}

/** How much of a size some room holds, from 0 to 1. */
const shareOf = (size: Size, width: number, height: number): number =>
  Math.min(1, width / size.width) * Math.min(1, height / size.height);

/** The least room in which one form of a panel can be followed, if it has such a limit. */
function leastWindowOf(name: PanelName, form: Size, isCut: boolean): Size | null {
  const noTaller = ({ width, height }: Size) => ({ width, height: Math.min(form.height, height) });
  if (name === 'memory') return noTaller(LEAST_MEMORY);
  if (!isCut) return null;
  if (name === 'tree') return LEAST_WINDOW;
  if (name === 'stack') return noTaller(LEAST_STACK);
  return name === 'variables' ? noTaller(LEAST_SHEET) : null;
}

/** How much a reader gets from a panel in some room. */
export function scoreOf({ name, options, needsAll }: Tile, width: number, height: number): number {
  const cramping = shareOf(LEAST, width, height);
  if (cramping < 1) return cramping - 2;
  const { weight = 1, grows, isSnug } = KINDS[name] ?? {};
  const isCut = (size: Size): boolean => size.width > width || size.height > height;
  let [option, worth] = [options[0], 0];
  for (const each of options) {
    const own = worthIn(each, width, height) * (needsAll && isCut(each) ? CUT_AGAIN : 1);
    if (own > worth) [option, worth] = [each, own];
  }
  const window = leastWindowOf(name, option, isCut(option));
  const seen = window ? shareOf(window, width, height) : 1;
  if (seen < 1) return seen - (name === 'variables' ? 1.5 : 2);
  const [across, down] = [1 - option.width / width, 1 - option.height / height];
  const margin = SPARE.margin * (isSnug ? 0.3 : 1) * (Math.max(0, across) + Math.max(0, down));
  const growth = grows ? SPARE.growth * Math.max(0, Math.min(across, down, 0.45)) : 0;
  // A panel that has little to say has as little claim on spare room.
  const score = weight * (worth + (margin + growth) * (option.merit ?? 1) ** 2);
  const isSpoilt = name === 'tree' && needsAll && (isCut(option) || option.isPart);
  return isSpoilt ? score - SPOILT : score;
}

/** The cost of leaving a tree to its tab, as a share of its merit. */
const LEFT_OUT = 0.3;

/** What it costs to leave a tile off the stage. Only the memory view can be, or a tree for another picture. */
export function costOfOmitting(tile: Tile, all: readonly Tile[]): number {
  if (tile.name === 'memory')
    return all.some(({ name }) => name !== 'memory' && name !== 'stack') ? 0 : Infinity;
  const hasOther = all.some(({ name }) => !['tree', 'stack', 'memory'].includes(name));
  if (tile.name !== 'tree' || !hasOther) return Infinity;
  const cost = LEFT_OUT * Math.max(...tile.options.map(({ merit = 1 }) => merit)) ** 2;
  return tile.needsAll ? cost + SPOILT : cost;
}
