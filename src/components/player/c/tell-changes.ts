// What a step of C changed, in the code's own names.

import { ownVariables, samePlace, splitPath } from '../../../lib/arrays/paths.ts';
import {
  hasEntries,
  isBlock,
  isPart,
  isText,
  objectIn,
  outermostOf,
  pointeeOf,
} from '../../../lib/pointers/pointee.ts';
import { codeOfEntry, routeTo } from '../../../lib/pointers/routes.ts';
import { sameValue } from '../../../lib/puzzles/story/values.ts';
import type { Term } from '../../../lib/trace/terms.ts';
import type { Change, Place, Recording, Snapshot, Variable } from '../../../lib/trace/timeline.ts';
import { type HeapObject, isRef, type Value } from '../../../lib/trace/values.ts';
import type { Lines } from '../../views/line/read-lines.ts';
import { everyTerm } from '../../views/line/write-terms.ts';
import { type Moment, placeKey, variablesInReach } from '../../views/moment.ts';
import { messages as say } from './messages.ts';

const CHANGES_TOLD = 2;
const CHANGES_WEIGHED = 50;
const FRAMES_SEARCHED = 30;
const WIDTH = 24;

/** A variable's array or struct goes by its own name. A block has only the names that lead to it now. */
export function codeOfPlace(
  snapshot: Snapshot,
  object: HeapObject,
  key: Value,
  node?: string | null,
): string {
  const own = !isBlock(outermostOf(snapshot, object)) && object.fact?.('name');
  const route = own
    ? { code: String(own), isPointer: false }
    : node
      ? { code: node, isPointer: true }
      : routeTo(snapshot, object.id);
  return codeOfEntry(
    route ?? { code: isText(object) && !isBlock(object) ? '"…"' : say.block, isPointer: true },
    key,
  );
}

function isUnset(snapshot: Snapshot, value: Value): boolean {
  const object = objectIn(snapshot, value);
  if (!object) return value === undefined;
  const isBare = ({ key, value }: { key: Value; value: Value }): boolean => {
    const held = objectIn(snapshot, value);
    return (!held || isPart(object, key, held)) && isUnset(snapshot, value);
  };
  return (
    hasEntries(object) && object.entries(0, object.shape === 'array' ? 1 : undefined).every(isBare)
  );
}

/** Where a pointer points, as the end of a clause. Null for any other value. */
function whereTo(
  { snapshot, show }: Moment,
  earlier: Snapshot | null,
  value: Value,
  place: Place,
): string | null {
  const pointee = pointeeOf(snapshot, value);
  const text = show(value, WIDTH, true);
  if (!pointee) return objectIn(snapshot, value)?.shape === 'function' ? say.to(text) : null;
  const { object, key, ending } = pointee;
  if (ending) return say.toDead[ending];
  if (object && key === undefined && isBlock(object)) {
    const isNew = earlier?.object({ ref: object.id }).fact?.('line') === undefined;
    const isTelling = isNew ? /^"./.test(text) && text !== '""' : /^[‹"]/.test(text);
    if (!isTelling) {
      // One block is told from another of its size only by what else points at it.
      const isOther = (each: Variable): boolean =>
        sameValue(each.value, value) && !samePlace(each.place, place);
      const other = isNew ? undefined : variablesInReach(snapshot).find(isOther);
      return other ? say.sameAs(other.name) : say.toBlock(Number(object.fact?.('bytes')), isNew);
    }
  }
  const code = text.replace(/^&/, '');
  return object && key === object.size ? say.pastEnd(code.replace(/\[\d+\]$/, '')) : say.to(code);
}

/** The statement that ran, with a way to read its code. */
interface Ran {
  readonly terms: readonly Term[];
  codeOf(term: Term): string;
}

function whatRan(recording: Recording, step: number, lines: Lines): Ran {
  const { kind, depth } = recording.at(step);
  // After a return, the caller's statement goes on.
  const working = recording.workingAt(step, depth - (kind === 'return' ? 2 : 1));
  if (!working || kind === 'call') return { terms: [], codeOf: () => '' };
  const { written } = lines.writerOf(working.file);
  return { terms: everyTerm(working), codeOf: ({ span }) => written(span) };
}

/** The blocks that were freed after the step `before`, by the code that named them. */
function tellFrees(snapshot: Snapshot, { terms, codeOf }: Ran, before: number): string[] {
  return terms.flatMap((term) => {
    const [given] = term.terms;
    const isFree = term.kind === 'call' && given && /^free\b/.test(codeOf(term));
    if (!isFree || term.step !== before + 1) return [];
    const isFreed = !given.isKept || pointeeOf(snapshot, given.value)?.ending;
    return isFreed ? say.freed(codeOf(given)) : [];
  });
}

/** A node or an array has many names, and the one to use is the one by which the statement assigned to it. */
function codeAssigned(
  { terms, codeOf }: Ran,
  snapshot: Snapshot,
  id: number,
  key: Value,
): string | undefined {
  for (const target of terms.filter(({ isTarget }) => isTarget)) {
    const [owner, index] = target.terms;
    const held = objectIn(snapshot, owner?.value);
    if (!held) continue;
    if (target.kind === 'index') {
      const isIt = held.id === id && owner.name && index?.value === key;
      if (isIt) return `${owner.name}[${key}]`;
      continue;
    }
    // A pointer to the first struct of an array is recorded as one to the array.
    const struct = held.shape === 'array' ? objectIn(snapshot, held.get(0)) : held;
    const code = codeOf(target);
    if (struct?.id === id && /^[^[+]*$/.test(code) && splitPath(code)[1] === key) return code;
  }
}

export function tellChanges(
  moment: Moment,
  recording: Recording,
  before: number,
  lines: Lines,
): string[] {
  const { snapshot, show } = moment;
  if (snapshot.kind === 'call' || before < 0) return [];
  const earlier = recording.at(before);
  const top = snapshot.depth - 1;
  // Only the last change to a place still holds.
  const changes = [...new Map(moment.changes.map((each) => [placeKey(each.place), each])).values()];
  const ran = whatRan(recording, before, lines);
  const unset: string[] = [];

  function tell(
    subject: string,
    { after: value, place }: Change,
    isPointer: boolean,
    isNew: boolean,
  ): string {
    const where = isPointer && whereTo(moment, earlier, value, place);
    return where ? say.points(subject, where, isNew) : say.is(subject, show(value, WIDTH), isNew);
  }

  function tellVariable(change: Change): string | [] {
    const { place, kind, after } = change;
    for (let level = top; level >= -1; level--) {
      if (level < top - FRAMES_SEARCHED) level = -1;
      const variable = ownVariables(snapshot, level).find(
        (each) => placeKey(each.place) === placeKey(place),
      );
      if (!variable) continue;
      const frame = level >= 0 && level < top ? snapshot.frame(level).name : undefined;
      const subject = say.subject(variable.name, frame);
      const isPointer = !!variable.storage?.isPointer;
      if (isPointer ? after !== undefined : !isUnset(snapshot, after))
        return tell(subject, change, isPointer, kind === 'add');
      unset.push(subject);
      break;
    }
    return [];
  }

  function tellCells(id: number, cells: readonly Change[]): string[] {
    const object = snapshot.object({ ref: id });
    const route = routeTo(snapshot, id);
    if (cells.length > CHANGES_TOLD || (cells.length > 1 && isText(object))) {
      const star = route?.isPointer && object.shape === 'record' ? '*' : '';
      return [
        say.is(say.subject(route ? star + route.code : say.block), show({ ref: id }, WIDTH), false),
      ];
    }
    return cells.flatMap((change) => {
      const { place, after } = change;
      if (place.kind !== 'cell') return [];
      const held = objectIn(snapshot, after);
      if (held && isPart(object, place.key, held)) return [];
      const code =
        codeAssigned(ran, snapshot, id, place.key) ??
        (route ? codeOfEntry(route, place.key) : codeOfPlace(snapshot, object, place.key));
      return tell(say.subject(code), change, isRef(after), false);
    });
  }

  const byObject = new Map<number, Change[]>();
  for (const change of changes) {
    const { place } = change;
    if (place.kind === 'cell' && !byObject.get(place.object)?.push(change))
      byObject.set(place.object, [change]);
  }
  const told = changes.slice(0, CHANGES_WEIGHED).flatMap((change) => {
    if (change.place.kind === 'variable') return tellVariable(change);
    const cells = byObject.get(change.place.object) ?? [];
    return cells[0] === change ? tellCells(change.place.object, cells) : [];
  });
  const untold = told.length - CHANGES_TOLD;
  return [
    ...tellFrees(snapshot, ran, before),
    ...(unset.length > 0 ? [say.unset(unset)] : []),
    ...(untold > 1 ? [...told.slice(0, CHANGES_TOLD), say.more(untold)] : told),
  ];
}
