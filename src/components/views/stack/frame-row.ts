import type { Holder, Sketch } from '../../../lib/puzzles/story/story.ts';
import type { Place } from '../../../lib/trace/timeline.ts';
import type { Value } from '../../../lib/trace/values.ts';
import type { ShownLine } from '../line/LineSoFar.tsx';
import type { Lines } from '../line/read-lines.ts';
import { textOf } from '../line/write-terms.ts';
import type { Size } from '../room.ts';

/** What is known of a step beyond its snapshot. A timeline that was never recorded has none of it. */
export interface Inside {
  readonly lines?: Lines;
  /** The call that returned at the step before. */
  readonly cameBack?: number;
  /** The Variables panel is drawing the data, so frames need not spell it out. */
  readonly isBrief?: boolean;
  sketchOf?(value: Value, holder?: Holder): Sketch<unknown> | null;
}

export interface Field {
  readonly name: string;
  readonly text: string;
  readonly place: Place;
  readonly isChanged: boolean;
  /** The puzzle's own small picture of the value. */
  readonly sketch?: Sketch<unknown> | null;
}

export interface FrameRow {
  /** Stays with the frame, so that only a new one slides in. */
  readonly key: number;
  readonly name: string;
  readonly status: string;
  readonly state: 'current' | 'waiting' | 'done' | 'illegal';
  readonly fields: readonly Field[];
  readonly line?: ShownLine | null;
}

/** A stack or a queue at one step. */
export interface Pile {
  readonly size: number;
  /** Row 0 is drawn first: the top of a stack, or the front of a queue. */
  row(index: number): FrameRow;
  /** The top level's waiting line, which lies under the frames and is not one of them. */
  readonly base?: ShownLine | null;
}

export const FIRST_ROWS = 10;

/** In pixels, as the style sheets have them. */
const CHARACTER = 7.2;
const TEXT_ROW = 19;
const BUTTON_ROW = 24;
const SKETCH = 34;
const FRAME_EDGES = 7;
const PANEL_EDGES = { width: 32, height: 8 };
/** In characters. */
const STATUS = 15;
const [NARROWEST, WIDEST] = [30, 44];

export interface StackRoom extends Size {
  /** At a narrow, a middling and a wide width: the room for every frame, the top four, three and two. */
  readonly sizes: readonly (readonly Size[])[];
  /** How many frames each pile has. */
  readonly depths: readonly number[];
}

/** About the room that the largest of some piles would fill. `hasButtons` makes fields taller. */
export function roomFor(piles: readonly Pile[], hasButtons: boolean): StackRoom {
  const lengthOf = (line?: ShownLine | null): number => (line ? textOf(line.pieces).length + 2 : 0);
  const measured = piles.map(({ size, row, base }) => ({
    base: lengthOf(base) && lengthOf(base) + 8,
    rows: Array.from({ length: Math.min(size, FIRST_ROWS + 2) }, (_, index) => {
      const { name, fields, line } = row(index);
      const lengths = fields.map(({ name, text, sketch }) =>
        sketch?.board ? 0 : name.length + text.length + 2,
      );
      return {
        head: name.length + STATUS,
        fields: lengths.reduce((sum, length) => sum + length, 0),
        line: lengthOf(line),
        hasSketch: fields.some(({ sketch }) => sketch?.board),
      };
    }),
  }));
  const longest = measured.flatMap(({ rows }) =>
    rows.map(({ fields, line }) => Math.max(fields, line)),
  );
  const usual = Math.min(WIDEST, Math.max(NARROWEST, ...longest));
  const fieldRow = hasButtons ? BUTTON_ROW : TEXT_ROW;

  function sizeAt(across: number, most?: number): Size {
    const rowsFor = (length: number): number => Math.ceil(length / across);
    const heights = measured.map(({ base, rows }) =>
      rows.slice(0, most).reduce(
        (sum, { head, fields, line, hasSketch }) => {
          const top = head + fields <= across ? fieldRow : TEXT_ROW + rowsFor(fields) * fieldRow;
          return sum + FRAME_EDGES + top + rowsFor(line) * TEXT_ROW + (hasSketch ? SKETCH : 0);
        },
        rows[most ?? -1] ? 0 : rowsFor(base) * BUTTON_ROW,
      ),
    );
    return {
      width: Math.ceil(across * CHARACTER) + PANEL_EDGES.width,
      height: Math.max(TEXT_ROW, ...heights) + PANEL_EDGES.height,
    };
  }

  const sizes = [Math.min(usual, 34), WIDEST, 62].map((across) =>
    [undefined, 4, 3, 2].map((most) => sizeAt(across, most)),
  );
  return { ...sizeAt(usual), sizes, depths: piles.map(({ size }) => size) };
}
