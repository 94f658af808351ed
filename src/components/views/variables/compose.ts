// Puts one step's scene into the plan: everything that the sheet draws, with its place.
import type { Moment } from '../moment.ts';
import { type Aims, aimsAt } from './aim.ts';
import { ARROW_FOOT, LINE, type Rect, type Section, WORTH_SEEING } from './arrange.ts';
import { findLinks } from './links.ts';
import type { Block } from './measure.ts';
import { type Plan, partsAt } from './plan.ts';
import type { Link } from './route.ts';
import type { Chip, Item, Scene } from './scene.ts';
import { sceneAt, trimmed } from './scene-at.ts';
import type { Scope } from './scopes.ts';
import { DOWN_GAP } from './shelves.ts';
import { needAt, type Study } from './study.ts';
import { addScene, covers } from './survey.ts';

export interface ShownItem {
  readonly item: Item;
  readonly block: Block;
  /** From its section's corner. */
  readonly rect: Rect;
}

export interface ShownScope {
  readonly key: string;
  readonly scope: Scope;
  /** It is under the note that heads what is not in use. */
  readonly isAway: boolean;
  readonly rect: Rect;
  readonly nameWidth: number;
  readonly headHeight: number;
  readonly chips: readonly (Chip & { readonly rect: Rect })[];
  readonly items: readonly ShownItem[];
}

export interface Composition {
  /** The step, as its blocks are to read it. */
  readonly moment: Moment;
  readonly scene: Scene;
  readonly aims: ReadonlyMap<Item, Aims>;
  readonly scopes: readonly ShownScope[];
  /** How far down the note stands that heads what is not in use, if there is any. */
  readonly fold: number | null;
  /** How much of the room's foot is left for the stack. */
  readonly lent: number;
  readonly links: readonly Link[];
  /** All that is drawn, for arrows to go round. */
  readonly boxes: readonly Rect[];
}

const FOLD_NOTE = 18;
/** Room is lent in parts as tall as a frame, so that the stack seldom moves. */
const LENT_PART = 32;

/**
 * If it `lends`, the sheet ends soon after the last thing that this step has in use.
 * It has `raised` more height than was planned.
 */
export function compose(
  study: Study,
  plan: Plan,
  step: number,
  whole: Moment,
  lends = false,
  raised = 0,
): Composition {
  const moment = trimmed(whole, plan.reading.setting);
  const scene = sceneAt(moment, step, plan.reading.setting);
  const aims = aimsAt(study, step, moment.snapshot, scene);
  let { survey } = plan.reading;
  if (!covers(survey, scene)) {
    survey = structuredClone(survey);
    addScene(survey, moment, scene, aims);
  }
  const parts = partsAt(plan, survey, step, () => needAt(study, survey, step, moment, scene));

  const [near, away = []] = parts.map(({ sections }, at) => scopesIn(scene, sections, at > 0));

  const note = away.length > 0 ? FOLD_NOTE : 0;
  const drawn = Math.max(LINE, ...near.map((scope) => scope.rect.y + drawnHeight(scope)));
  const height = plan.room.height + raised;
  const spare = height - drawn - note;
  const lent = lends && spare > 0 ? spare - (spare % LENT_PART) : 0;
  const room = height - lent;
  // What is not in use starts out of sight, unless more than a heading of it can be seen.
  const used = (lends ? drawn : parts[0].height) + 6;
  const foot = room - FOLD_NOTE + 4;
  // A note that has no room is wholly out of view, and not sliced by the panel's edge.
  const lowest = used <= foot || lent ? foot : Math.max(used, room + 4);
  const fold = foot - used >= WORTH_SEEING ? used : lowest;
  const end = note ? fold - 4 : room;
  let below = fold + FOLD_NOTE + 2;
  const scopes = [
    ...near.map((scope) => {
      const { y, height } = scope.rect;
      const cut = Math.max(drawnHeight(scope), Math.min(height, end - y));
      return lends ? { ...scope, rect: { ...scope.rect, height: cut } } : scope;
    }),
    ...away.map((scope) => {
      const y = below;
      below += scope.rect.height + 6;
      return { ...scope, rect: { ...scope.rect, y } };
    }),
  ];
  return {
    moment,
    scene,
    aims,
    scopes,
    fold: note ? fold : null,
    lent,
    ...findLinks(scopes),
  };
}

function scopesIn(
  scene: Scene,
  sections: ReadonlyMap<string, Section>,
  isAway: boolean,
): ShownScope[] {
  const tops = topsOf(scene, sections);
  return scene.scopes.flatMap((scope) => {
    const section = sections.get(scope.key);
    if (!section || !(section.isLasting || scope.isRunning)) return [];
    const shown = fill(scene, scope, section);
    const isLevel = scene.scopes.some((other) => other !== scope && other.name === scope.name);
    if (shown.chips.length + shown.items.length === 0 && !isLevel) return [];
    const { x, width } = section;
    const height = Math.min(...scene.scopes.map(({ key }) => section.heightWith(key)));
    const y = tops.get(scope.key) ?? 0;
    const key = `${Number(isAway)} ${scope.key}`;
    return { ...shown, key, isAway, rect: { x, y, width, height } };
  });
}

/** Plain variables come and go at each turn of a loop, so all their lines count, empty or not. */
function drawnHeight({ rect, headHeight, items }: ShownScope): number {
  const bottom = Math.max(headHeight, ...items.map(({ rect }) => rect.y + rect.height));
  return Math.min(rect.height, bottom + ARROW_FOOT);
}

/** A scope follows those that are on the stack now, and not all that it is ever seen with. */
function topsOf(scene: Scene, sections: ReadonlyMap<string, Section>): Map<string, number> {
  const tops = new Map<string, number>();
  // Lasting sections come first, from the top down.
  for (const [key, { isLasting, callers, y }] of sections) {
    if (!scene.scopes.some((scope) => scope.key === key)) continue;
    const bottoms = [...tops].map(([other, top]) => {
      const section = sections.get(other) as Section;
      const isOver = section.isLasting && (!isLasting || callers?.includes(other));
      return isOver ? top + section.heightWith(key) + DOWN_GAP : 0;
    });
    // One that may call a scope that stands over it keeps its place, or that call would move it.
    tops.set(key, isLasting && !callers ? y : Math.max(0, ...bottoms));
  }
  return tops;
}

function fill(scene: Scene, scope: Scene['scopes'][number], section: Section) {
  const chips = scope.chips.flatMap((chip) => {
    const rect = section.chips.get(chip.name);
    return rect ? { ...chip, rect } : [];
  });
  const items = [...scene.items.values()].flatMap((item) => {
    const placed = section.blocks.get(item.slot);
    if (!placed) return [];
    const block = item.links.length > 0 ? placed.linked : placed.block;
    return {
      item,
      block,
      rect: { x: placed.x, y: placed.y, width: block.width, height: block.height },
    };
  });
  return { scope, nameWidth: section.nameWidth, headHeight: section.headHeight, chips, items };
}
