import { countUpTo } from '../../puzzles/story/count-up-to.ts';
import type { Aside } from '../../trace/timeline.ts';
import { MOST_EVENTS } from '../tables.ts';
import * as read from './fields.ts';
import { History } from './history.ts';
import { BLACK, type Mark, type Paint, type Points, type Pose, type Span, WHITE } from './marks.ts';

const PIXELS_PER_POINT = 4 / 3;
const START: Pose = {
  x: 0,
  y: 0,
  heading: 0,
  pen: { colour: BLACK, fill: BLACK, width: 1, isShown: false },
  shape: { outline: 1, parts: [] },
};

interface Turtle {
  readonly poses: History<Pose>;
  readonly marks: Mark[];
  /** The place kept for its fill, beneath the lines that go round it. */
  fill?: Mark;
}

/** A run's whole drawing, from the events of docs/turtle.md. */
export class Drawing {
  /** From the bottom up. */
  readonly marks: Mark[] = [];
  /** The steps at which marks are first seen, and at which they go, in order. */
  readonly madeAt: number[] = [];
  readonly erasedAt: number[] = [];
  readonly turtles = new Map<number, Turtle>();
  /** Null until the program chooses a background. */
  readonly paper = new History<Paint | null>(null);
  /** The width and height in pixels, if the program chose them. */
  window: Points | null = null;
  /** Its left, bottom, right and top, then its width and height in pixels. */
  world: Points | null = null;
  private asidesRead = 0;
  private eventCount = 0;
  /** How many marks the last wipe took away. */
  private wiped = 0;
  /** The turtles that the next wipe has to take off the screen. */
  private readonly active = new Set<Turtle>();

  /** Reads those that are new. An event that makes no sense is passed over. */
  catchUp(asides: readonly Aside[]): this {
    while (this.asidesRead < asides.length && this.eventCount < MOST_EVENTS) {
      const { kind, text, step } = asides[this.asidesRead++];
      if (kind !== 'drawing') continue;
      this.eventCount++;
      try {
        const [name, ...fields] = read.list(JSON.parse(text));
        if (!this.readScreenEvent(name, fields, step)) this.readTurtleEvent(name, fields, step);
      } catch {}
    }
    return this;
  }

  countAt(step: number): number {
    return countUpTo(this.madeAt, step) - countUpTo(this.erasedAt, step);
  }

  countMadeIn({ from, to }: Span): number {
    return countUpTo(this.madeAt, to) - countUpTo(this.madeAt, from);
  }

  private readScreenEvent(name: unknown, fields: unknown[], step: number): boolean {
    if (name === 'paper') this.paper.set(step, read.paint(fields[0]) || WHITE);
    else if (name === 'window') this.window = [read.size(fields[0]), read.size(fields[1])];
    else if (name === 'world') this.world = fields.length === 6 ? read.points(fields) : null;
    else if (name === 'wipe') {
      this.erase(this.marks.slice(this.wiped), step);
      this.wiped = this.marks.length;
      this.paper.set(step, null);
      for (const { poses } of this.active) poses.set(step, { ...poses.latest, shape: START.shape });
      this.active.clear();
    } else return false;
    return true;
  }

  private turtle(id: number): Turtle {
    const turtle = this.turtles.get(id) ?? { poses: new History(START), marks: [] };
    this.turtles.set(id, turtle);
    this.active.add(turtle);
    return turtle;
  }

  private readTurtleEvent(name: unknown, [id, ...fields]: unknown[], step: number): void {
    const turtle = this.turtle(read.number(id));
    const pose = turtle.poses.latest;
    const { x, y, pen, shape } = pose;
    const mark = { step, until: Infinity, points: [x, y], colour: pen.colour, size: pen.width };
    const [first, second, third, fourth, fifth] = fields;

    if (name === 'go' || name === 'line') {
      const points = [x, y].concat(read.points(fields.slice(1)));
      const [toX, toY] = points.slice(-2);
      turtle.poses.set(step, { x: toX, y: toY, heading: read.number(first), pen, shape });
      if (name === 'line') this.add(turtle, { ...mark, kind: 'line', points });
    } else if (name === 'pen') {
      const [colour, fill, width] = [read.paint(first), read.paint(second), read.size(third)];
      turtle.poses.set(step, { ...pose, pen: { colour, fill, width, isShown: Boolean(fourth) } });
    } else if (name === 'shape') {
      turtle.poses.set(step, { ...pose, shape: read.shape(first, second) });
    } else if (name === 'dot') {
      this.add(turtle, {
        ...mark,
        kind: 'dot',
        colour: read.paint(first),
        size: read.size(second),
      });
    } else if (name === 'text') {
      // Tk reads a size below zero as pixels.
      const size = read.size(fourth) * (read.number(fourth) > 0 ? PIXELS_PER_POINT : 1);
      const lettering = read.lettering(first, second, third, fifth);
      this.add(turtle, { ...mark, kind: 'text', size, lettering });
    } else if (name === 'stamp') {
      this.add(turtle, { ...mark, kind: 'stamp', colour: pen.fill, pose });
    } else if (name === 'begin') {
      turtle.fill = { ...mark, kind: 'fill', step: Infinity };
      this.marks.push(turtle.fill);
    } else if (name === 'fill') {
      const filled = { step, colour: pen.fill, points: read.points(first) };
      this.add(turtle, Object.assign(turtle.fill ?? { ...mark, kind: 'fill' as const }, filled));
      turtle.fill = undefined;
    } else if (name === 'erase') {
      this.erase(turtle.marks.splice(read.number(first)), step);
    } else if (name === 'unstamp') {
      this.erase(turtle.marks.slice(read.number(first), read.number(first) + 1), step);
    }
  }

  private add(turtle: Turtle, mark: Mark): void {
    if (mark !== turtle.fill) this.marks.push(mark);
    turtle.marks.push(mark);
    this.madeAt.push(mark.step);
  }

  private erase(marks: readonly Mark[], step: number): void {
    for (const mark of marks) {
      if (mark.until <= step || mark.step > step) continue;
      mark.until = step;
      this.erasedAt.push(step);
    }
  }
}

const drawings = new WeakMap<readonly Aside[], Drawing>();

/** Each event is read once, however often a recording grows or is drawn. */
export function drawingOf(asides: readonly Aside[]): Drawing {
  const drawing = drawings.get(asides) ?? new Drawing();
  drawings.set(asides, drawing);
  return drawing.catchUp(asides);
}
