// Chooses how generously to draw a run in some room, and what gives way if not all of it fits.
import type { Size } from '../room.ts';
import { type Arrangement, arrange, TALL } from './arrange.ts';
import type { Style } from './measure.ts';
import type { Need, Reading, Study } from './study.ts';
import { isQueue, isWorkedTable, type SlotSurvey, type Survey } from './survey.ts';

/** What is in view from a step on. All the rest is below it, and is scrolled to. */
interface Page {
  readonly from: number;
  readonly units: ReadonlySet<string> | null;
  parts?: readonly Arrangement[];
}

export interface Plan {
  readonly reading: Reading;
  readonly style: Style;
  readonly room: Size;
  readonly pages: readonly Page[];
}

const SHARE_BESIDE_TALL = 0.6;
/** About the most steps in one turn of a loop. */
const SOON = 8;
/** The most rows of a second table that is kept in view beside the first. */
const SMALL_TABLE = 8;
/** The share of a run's steps that is too small to plan for. */
export const SELDOM = 0.05;
const CELLS = [44, 36, 30, 26, 24];
export const TIGHT: Style = { cell: 24, rows: 12, standsStacks: false };
export const EASY: Style = { cell: 30, rows: 12, standsStacks: true };

export function planSheet(study: Study, room: Size): Plan {
  const { byLevel, folded } = study;
  const styles = [true, false].flatMap((standsStacks) =>
    CELLS.map((cell) => ({ cell, rows: 24, standsStacks })),
  );
  const shorter = [20, 16, 14, 12, 10, 9, 8].map((rows) => ({ ...TIGHT, rows }));
  const choices = [
    ...(byLevel ? styles.map((style) => ({ reading: byLevel, style })) : []),
    ...[...styles, ...shorter].map((style) => ({ reading: folded, style })),
  ];
  const tallest = Math.max(4, Math.min(24, Math.floor((room.height - 96) / 25)));
  const isTall = (rows: number): boolean =>
    [...folded.survey.slots.values()].some(
      ({ count, columns, hasAxes }) =>
        columns > 0 && count > rows && (count <= tallest || (hasAxes && rows < tallest)),
    );
  for (const { reading, style } of choices) {
    // A small table is better whole, with something else out of view. So are words that it has along its sides.
    if (isTall(style.rows)) continue;
    const whole = arrange(reading.survey, style, room.width, null);
    if (whole.height <= room.height && isEven(whole, style))
      return { reading, style, room, pages: [{ from: 0, units: null, parts: [whole] }] };
  }

  // What a lesson asks for is there to be compared, so none of it gives way.
  if (folded.setting.only)
    return { reading: folded, style: TIGHT, room, pages: [{ from: 0, units: null }] };

  const fitsEachStep = (style: Style): boolean =>
    stepHeights(folded, style, room.width).every((height) => height <= room.height);
  const rowCounts = Array.from({ length: tallest - 3 }, (_, at) => tallest - at);
  const paged = rowCounts.map((rows) => ({ ...TIGHT, rows }));
  const style = paged.find(fitsEachStep) ?? paged[paged.length - 1];
  return {
    reading: folded,
    style,
    room,
    pages: findPages(folded.survey, style, room, folded.needs),
  };
}

/** Large cells look wrong beside a row or a table that has had to shrink a long way. */
function isEven({ sections }: Arrangement, { cell }: Style): boolean {
  const blocks = [...sections.values()].flatMap(({ blocks }) => [...blocks.values()]);
  return blocks.every(
    ({ block }) => !/row|grid/.test(block.form) || cell <= 30 || block.cellHeight >= cell - 6,
  );
}

/** What a program is about: the tables that it works in, the most used first, and then its queues. */
function subjectsOf({ slots }: Survey, needs: readonly Need[]): SlotSurvey[] {
  const usesOf = ({ key }: SlotSurvey): number =>
    needs.filter(({ must }) => must.includes(key)).length;
  const roots = [...slots.values()].filter(({ parent }) => parent === null);
  const tables = [...slots.values()]
    .filter(isWorkedTable)
    .sort((a, b) => usesOf(b) - usesOf(a))
    .filter((slot, at) => at === 0 || usesOf(slot) > SELDOM * needs.length);
  return [...tables, ...roots.filter((slot) => isQueue(slot) && !isWorkedTable(slot))];
}

/** Those that a step should keep in view: the first that it has, and a second if that is small. */
function subjectsAt(subjects: readonly SlotSurvey[], { may }: Need): string[] {
  return subjects
    .filter(({ key }) => may.includes(key))
    .filter((slot, at) => at === 0 || isQueue(slot) || slot.count <= SMALL_TABLE)
    .slice(0, 2)
    .map(({ key }) => key);
}

/** The same run if every step needed the first thing that the program is about, and then if it needed any second. */
export function withSubjects(reading: Reading): Reading[] {
  const subjects = subjectsOf(reading.survey, reading.needs);
  return subjects.slice(0, 2).map((_, last) => ({
    ...reading,
    needs: reading.needs.map((need) => ({
      ...need,
      must: [...new Set([...need.must, ...subjectsAt(subjects, need).slice(0, last + 1)])],
    })),
  }));
}

/** The height that each step needs for what it must have in view, from the least to the most. */
export function stepHeights({ survey, needs }: Reading, style: Style, width: number): number[] {
  const sets = new Map(needs.map(({ must }) => [must.join(), must]));
  const heights = new Map(
    [...sets].map(([key, must]) => [key, arrange(survey, style, width, new Set(must)).height]),
  );
  return needs.map(({ must }) => heights.get(must.join()) ?? 0).sort((a, b) => a - b);
}

/** Each page lasts for as many steps as it can, and then takes in whatever else fits. */
function findPages(survey: Survey, style: Style, room: Size, needs: readonly Need[]): Page[] {
  const known = new Map<string, boolean>();
  function fitsIn(height: number, units: readonly string[]): boolean {
    const key = `${height} ${units.toSorted().join()}`;
    if (!known.has(key))
      known.set(key, arrange(survey, style, room.width, new Set(units)).height <= height);
    return known.get(key) as boolean;
  }
  // What could never fit is scrolled whatever is beside it, so it must not keep the rest from view.
  function canHold(units: Set<string>): boolean {
    const small = [...units].filter((unit) => fitsIn(Math.max(room.height, TALL), [unit]));
    return fitsIn(room.height * (small.length < units.size ? SHARE_BESIDE_TALL : 1), small);
  }
  const pages: { from: number; units: Set<string>; wishes: Set<string> }[] = [];
  // A page that is too full is kept only while a loop keeps coming back to all of it.
  const isNeededSoon = (units: ReadonlySet<string>, at: number): boolean =>
    needs.slice(at, at + SOON).some(({ must }) => [...units].every((unit) => must.includes(unit)));
  const subjects = subjectsOf(survey, needs);
  // What the program is about stays in view for as long as the running function allows.
  function withRoomFor(at: number): readonly string[] {
    const must = [...needs[at].must];
    const around = needs.slice(Math.max(0, at - SOON), at + SOON);
    const units = around.flatMap((need) => (need.must[0] === must[0] ? need.must : []));
    for (const unit of subjectsAt(subjects, needs[at])) {
      if (fitsIn(room.height, [...new Set([...units, ...must, unit])])) must.push(unit);
    }
    return must;
  }
  for (const [at, { step, may }] of needs.entries()) {
    const must = withRoomFor(at);
    let page = pages.at(-1);
    const more = new Set([...(page?.units ?? []), ...must]);
    if (page && (canHold(more) || (more.size === page.units.size && isNeededSoon(more, at))))
      page.units = more;
    else {
      page = { from: step, units: new Set(must), wishes: new Set() };
      pages.push(page);
    }
    for (const unit of may) page.wishes.add(unit);
  }
  return pages.map(({ from, units, wishes }) => {
    for (const unit of wishes) if (canHold(new Set([...units, unit]))) units.add(unit);
    return { from, units };
  });
}

/** What is in view at a step, and then any rest. `need` matters only at a step that was not studied. */
export function partsAt(
  plan: Plan,
  survey: Survey,
  step: number,
  need: () => Need,
): readonly Arrangement[] {
  const { pages, style, room, reading } = plan;
  let page = pages.findLast(({ from }) => from <= step) ?? pages[0];
  if (page.units) {
    const { must } = need();
    const holds = ({ units }: Page): boolean => must.every((unit) => units?.has(unit));
    if (!holds(page)) page = pages.find(holds) ?? findPages(survey, style, room, [need()])[0];
  }
  const { units } = page;
  const all = [...survey.scopes.keys(), ...survey.slots.keys()];
  const sets = units ? [units, new Set(all.filter((unit) => !units.has(unit)))] : [null];
  const arranged = () => sets.map((set) => arrange(survey, style, room.width, set));
  if (survey !== reading.survey) return arranged();
  page.parts ??= arranged();
  return page.parts;
}
