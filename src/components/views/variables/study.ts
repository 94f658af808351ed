// Studies a run once, so that the panel can be planned for all its steps.
import { chooseSteps } from '../../../lib/arrays/choose-steps.ts';
import { endUse } from '../../../lib/arrays/end-use.ts';
import { findSwap } from '../../../lib/arrays/find-swap.ts';
import { findIndexing } from '../../../lib/arrays/indexing.ts';
import { namesIn, sourceOf } from '../../../lib/arrays/source.ts';
import { entryOf } from '../../../lib/common/collections.ts';
import { findExtents } from '../../../lib/pointers/extents.ts';
import { isLiteral } from '../../../lib/pointers/pointee.ts';
import type { SourceFile } from '../../../lib/trace/run.ts';
import type { Recording } from '../../../lib/trace/timeline.ts';
import { isRef } from '../../../lib/trace/values.ts';
import { type Moment, momentAt, shapesOf } from '../moment.ts';
import { aimsAt, type Run } from './aim.ts';
import { axesOf } from './axes.ts';
import type { Scene, Setting } from './scene.ts';
import { findWidths, sceneAt, trimmed } from './scene-at.ts';
import { findSteady } from './steady-pointers.ts';
import { addScene, addWritten, isQueue, isWorkedTable, type Survey } from './survey.ts';
import { findWrappers } from './wrappers.ts';

/** The scopes and root slots that a step must have in view, the running scope first, and those that it would like to. */
export interface Need {
  readonly step: number;
  readonly must: readonly string[];
  readonly may: readonly string[];
}

/** A run surveyed with one way of showing recursion. */
export interface Reading {
  readonly setting: Setting;
  readonly survey: Survey;
  readonly needs: readonly Need[];
}

export interface Study extends Run {
  /** With one place for each function. */
  readonly folded: Reading;
  /** With one for each level of a recursion, if that is shallow and has data of its own. */
  readonly byLevel: Reading | null;
}

const MOST_LEVELS = 9;
const MOST_NAMED = 3;
const NAMES_COMPARED = 8;
const studies = new WeakMap<Recording, { study: Study; length: number; isFinal: boolean }>();

/** A run that is still growing is studied again each time that it has grown fourfold. */
export function studyOf(
  recording: Recording,
  files: readonly SourceFile[],
  only?: readonly string[],
): Study {
  const { length, outcome } = recording;
  const known = studies.get(recording);
  const isAlike = known?.study.folded.setting.only?.join() === only?.join();
  if (known && isAlike && (known.isFinal || (!outcome && length < known.length * 4)))
    return known.study;

  const source = sourceOf(files);
  const steps = chooseSteps(recording);
  const run = { recording, source, indexing: findIndexing(recording, source, steps) };
  const shapes = shapesOf(recording);
  const isDrawn = drawnTeller(recording);
  const plain: Setting = {
    indexing: run.indexing,
    wrappers: findWrappers(recording, steps, run.indexing, isDrawn),
    byLevel: false,
    extents: recording.language === 'c' ? findExtents(recording) : undefined,
    only,
    idle: recording.language === 'c' ? idleParameters(files) : undefined,
    isDrawn,
    isInKey: (id, step) => shapes?.namesInKey(id, step) ?? false,
    isConstant: (ref) => recording.stepsChanging({ ref }).length === 0,
    isTag: (place, step) => shapes?.isTag(place, step) ?? false,
  };
  const seen = lookAt(recording, steps, plain);
  const scenes = seen.map(({ scene }) => scene);
  const steady = plain.extents && findSteady(scenes, run.indexing, (id) => isDrawn(id, 0));
  const readWith = (setting: Setting): Reading =>
    read(run, lookAt(recording, steps, setting), setting);
  const widths = steps.length < length ? findWidths(scenes) : undefined;
  const folded =
    steady || widths?.size ? readWith({ ...plain, steady, widths }) : read(run, seen, plain);
  const owners = new Set(
    [...folded.survey.slots.values()].map(({ scope }) => folded.survey.scopes.get(scope)?.name),
  );
  const recursesWithData = steps.some((step) => {
    const call = recording.kindAt(step) === 'call' && recording.call(recording.callAt(step) ?? 0);
    return (
      call &&
      call.parent !== null &&
      owners.has(call.name) &&
      recording.call(call.parent).name === call.name
    );
  });
  const isShallow = recording.deepestBy(length - 1) <= MOST_LEVELS;
  const levels =
    recursesWithData && isShallow ? readWith({ ...folded.setting, byLevel: true }) : null;
  const byLevel = levels && hasDataAtLevels(levels.survey) ? levels : null;
  const study = { ...run, folded, byLevel };
  studies.set(recording, { study, length, isFinal: outcome !== null });
  return study;
}

function idleParameters(files: readonly SourceFile[]): string[] {
  const text = files.map((file) => file.text).join('\n');
  const [, list = ''] = /\bmain\s*\(([^)]*)\)\s*\{/.exec(text) ?? [];
  const words = text.split(/\W+/);
  return namesIn(list).filter((name) => words.indexOf(name) === words.lastIndexOf(name));
}

/** A dict from each node's own name to that node says nothing that their picture does not. */
function drawnTeller(recording: Recording): Setting['isDrawn'] {
  const shapes = shapesOf(recording);
  if (!shapes?.structures.length) return () => false;
  const last = Math.min(recording.length, shapes.until) - 1;
  const known = new Map<number, boolean>();
  function isIndexOfNodes(ref: number): boolean {
    const object = recording.at(last).object({ ref });
    const entries = /map|record/.test(object.shape) ? object.entries(0, NAMES_COMPARED) : [];
    return (
      entries.length > 1 &&
      entries.every(({ key, value }) => isRef(value) && shapes?.nameOf(value, last) === `‹${key}›`)
    );
  }
  return (id, step) =>
    shapes.draws(id, step) || (step <= last && entryOf(known, id, () => isIndexOfNodes(id)));
}

interface Seen {
  readonly step: number;
  readonly moment: Moment;
  readonly scene: Scene;
}

function lookAt(recording: Recording, steps: readonly number[], setting: Setting): Seen[] {
  return steps.map((step) => {
    const moment = trimmed(momentAt(recording, step), setting);
    return { step, moment, scene: sceneAt(moment, step, setting) };
  });
}

/** Where calls only hand the same arrays down, the outermost would be shown in place of the running one. */
function hasDataAtLevels({ scopes, slots }: Survey): boolean {
  const owners = new Set([...slots.values()].map(({ scope }) => scope));
  return new Set([...owners].map((key) => scopes.get(key)?.name)).size < owners.size;
}

function read(run: Run, seen: readonly Seen[], setting: Setting): Reading {
  const survey: Survey = { scopes: new Map(), slots: new Map() };
  for (const { step, moment, scene } of seen) {
    const aims = aimsAt(run, step, moment.snapshot, scene);
    addScene(survey, moment, scene, aims);
    for (const [item, aim] of aims) {
      const table = survey.slots.get(item.slot);
      if (table?.columns) table.hasAxes ||= axesOf(run, moment.snapshot, item, aim).some(Boolean);
    }
    if (step + 1 < run.recording.length) addNextChanges(run, survey, step, moment, scene);
  }
  const needs = seen.map(({ step, moment, scene }) => needAt(run, survey, step, moment, scene));
  return { setting, survey, needs };
}

/** Takes in what the line at a step goes on to do. */
function addNextChanges(
  run: Run,
  survey: Survey,
  step: number,
  moment: Moment,
  scene: Scene,
): void {
  const after = run.recording.at(step + 1);
  const line = run.source.line(moment.snapshot.position);
  const changed = new Set<number>();
  const slotOf = (id: number) =>
    survey.slots.get((scene.items.get(id) ?? scene.inside.get(id)?.item)?.slot ?? '');
  for (const { place, after: value } of after.changes.slice(0, 32)) {
    const slot = place.kind === 'cell' && slotOf(place.object);
    if (!slot) continue;
    const item = scene.items.get(place.object);
    addWritten(slot, moment, value, !item || !!item.width);
    if (item && !item.width && slot.shape === 'array') changed.add(place.object);
  }
  for (const ref of changed) {
    const use = endUse(run.recording.at(step).object({ ref }), after.object({ ref }), line);
    if (use) slotOf(ref)?.endUses.add(use);
  }
  const swapped = changed.size > 0 && slotOf(findSwap(run.recording, step + 1)?.[0].object ?? -1);
  if (swapped) swapped.isSwapped = true;
}

const partsOf = (path: string): string[] => path.split(/\.|->/);

export function needAt(run: Run, survey: Survey, step: number, moment: Moment, scene: Scene): Need {
  const { snapshot, changes, reads } = moment;
  const running = scene.scopes.find(({ isRunning }) => isRunning);
  const mentioned = new Set(namesIn(run.source.line(snapshot.position)));
  const touched = [
    ...reads.slice(0, 8).map(({ object }) => object),
    // To be given something as an argument is not to use it.
    ...changes
      .slice(0, snapshot.kind === 'call' ? 0 : 8)
      .flatMap(({ place, after }) =>
        place.kind === 'cell' ? place.object : isRef(after) ? after.ref : [],
      ),
  ].map((id) => scene.items.get(id) ?? scene.inside.get(id)?.item);
  const own = new Set(running?.variables.map(({ name }) => name));
  const indexed = run.indexing.uses.get(running?.name ?? '');
  const must = new Set([running?.key ?? '']);
  // The variables that the running frame points at are as much in use as its own.
  for (const { key, chips } of scene.scopes) {
    if (running?.chips.some(({ arrow }) => chips.some((chip) => chip === arrow?.to))) must.add(key);
  }
  const [named, near, far]: string[][] = [[], [], []];
  const items = [...scene.items.values()];
  // A table that has the letters of words along its sides shows those words already.
  const hasAxes = items.some(({ slot }) => survey.slots.get(slot)?.hasAxes);
  for (const item of items.filter(({ object }) => !hasAxes || (object && !isLiteral(object)))) {
    const root = survey.slots.get(item.slot)?.root ?? item.slot;
    const isInReach = (name: string): boolean => own.has(partsOf(name)[0]) || item.scope === '';
    const pointers = item.memory?.pointers.filter(({ level }) => level === running?.level) ?? [];
    const all = [...item.names, ...pointers.map(({ name }) => name)];
    const names = all.filter(isInReach);
    if (touched.includes(item)) must.add(root);
    // A string has cells for the sake of the functions that index it. To others it is one value.
    const isUsed = (name: string): boolean =>
      partsOf(name).every((part) => mentioned.has(part)) && (!!item.object || !!indexed?.has(name));
    if (names.some(isUsed)) named.push(root);
    (all.some((name) => own.has(partsOf(name)[0])) ? near : far).unshift(root);
  }
  // A line that names many things is only handing them on.
  if (named.length <= MOST_NAMED) for (const root of named) must.add(root);
  // A table is what its program is about, so it has the first claim on any room that is left.
  const isTable = (root: string): number => Number(isWorkedTable(survey.slots.get(root)));
  near.sort((a, b) => isTable(b) - isTable(a));
  // A table of distances says again what the nodes do, so it does not push their queue out of view.
  const hasQueue = items.some(({ slot }) => isQueue(survey.slots.get(slot)));
  for (const { told } of (hasQueue && shapesOf(run.recording)?.notes) || []) {
    for (const { slot, object } of items) if (object && told.has(object.id)) must.delete(slot);
  }
  return { step, must: [...must], may: [...near, ...scene.scopes.map(({ key }) => key), ...far] };
}
