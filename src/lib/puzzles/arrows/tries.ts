// Which moves a search has tried from a position, found from what it read and where it went.
import type { Recording, Snapshot } from '../../trace/timeline.ts';
import { isRef } from '../../trace/values.ts';
import { itemsOf } from '../story/values.ts';
import type { KindState } from './board.ts';
import { afterMove, BLANK, type Cells, legalMoves, OFFSETS } from './rules.ts';

/** The time that a frame spends on the stack. It ends at the first step without it, if ever. */
export interface Stay {
  readonly startStep: number;
  readonly endStep: number | null;
}

/** A look at one kind of move, or the making of it. */
interface Try {
  readonly kind: number;
  readonly step: number;
  /** When it was given up: at once if it is illegal, and otherwise when it is taken back. */
  readonly until: number;
}

interface Frame extends Stay {
  /** The id of the array that holds its position, and that position as the frame began. */
  readonly array: number;
  readonly cells: Cells;
  /** The frames that were put straight on it, with their positions. */
  readonly above: readonly (Stay & { readonly cells: readonly unknown[] })[];
}

const MOST_STEPS_READ = 600;

/** The kinds of move whose offsets a step read. */
export function kindsRead(snapshot: Snapshot): number[] {
  return snapshot.reads.flatMap(({ object, index, inBounds }) => {
    const items = itemsOf(snapshot.object({ ref: object }), OFFSETS.length + 1);
    return inBounds && items.join() === OFFSETS.join() ? [index] : [];
  });
}

/** Whether the running code has an array at hand: in a variable, or in a field of one. */
function holds(snapshot: Snapshot, array: number): boolean {
  const { depth, globals } = snapshot;
  return (depth > 0 ? snapshot.frame(depth - 1).variables : globals).some(({ value }) => {
    if (!isRef(value)) return false;
    const object = snapshot.object(value);
    const fields = object.shape === 'array' ? [] : object.entries(0, Math.min(object.size, 8));
    return value.ref === array || fields.some(({ value }) => isRef(value) && value.ref === array);
  });
}

export function triesOf(recording: Recording, frame: Frame): Try[] {
  const { cells, array, above } = frame;
  const blank = cells.indexOf(BLANK);
  const legal = legalMoves(cells);
  const tries: Try[] = [];
  let step = frame.startStep + 1;
  let left = MOST_STEPS_READ;

  function readUpTo(end: number): void {
    for (; step <= end && left-- > 0; step++) {
      const snapshot = recording.at(step);
      for (const kind of kindsRead(snapshot)) {
        if (!holds(snapshot, array)) continue;
        tries.push({ kind, step, until: legal.includes(blank + OFFSETS[kind]) ? Infinity : step });
      }
    }
  }

  for (const { startStep, endStep, cells: next } of above) {
    readUpTo(startStep);
    const from = next.indexOf(BLANK);
    const kind = OFFSETS.indexOf(from - blank);
    if (kind >= 0 && afterMove(cells, from).join() === next.join()) {
      tries.push({ kind, step: startStep, until: endStep ?? Infinity });
    }
    step = (endStep ?? Infinity) + 1;
  }
  readUpTo((frame.endStep ?? recording.length) - 1);
  return tries;
}

/** A legal move that the search looked at and passed by was never tried. */
export function kindsAt(tries: readonly Try[], step: number): KindState[] {
  const kinds = OFFSETS.map((): KindState => 'untried');
  const made = tries.filter((each) => each.step <= step);
  for (const { kind, until } of made) if (until <= step) kinds[kind] = 'tried';
  const latest = made.at(-1);
  if (latest && latest.until > step) kinds[latest.kind] = 'trying';
  return kinds;
}
