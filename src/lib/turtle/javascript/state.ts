import type { Point } from '../tables.ts';
import { modulo } from './paper.ts';
import type { World } from './screen.ts';
import type { Polygon, Shape } from './shape.ts';
import { RADIANS_PER_DEGREE, rotated } from './vector.ts';

const FRESH_PEN = {
  shown: true,
  pendown: true,
  pencolor: 'black',
  fillcolor: 'black',
  pensize: 1,
  speed: 3,
  resizemode: 'noresize',
  stretchfactor: [1, 1] as Point,
  shearfactor: 0,
  outline: 1,
  tilt: 0,
};
export type PenSettings = Readonly<typeof FRESH_PEN>;

type Saved = Pick<State, 'position' | 'direction' | 'pen' | 'marks' | 'fillPath'> & {
  readonly corners: number;
};

/** Kept apart from the turtles, so that a subclass shows only the fields that it added. */
export const states = new WeakMap<object, State>();
export const stateOf = (turtle: object): State => states.get(turtle) as State;

/** One turtle's insides, and the events that tell of them. */
export class State {
  readonly world: World;
  readonly id: number;
  /** The turtle, if the trace shows it as a label. */
  labelled: object | null = null;
  position: Point = [0, 0];
  direction: Point = [1, 0];
  fullCircle = 360;
  pen: PenSettings = FRESH_PEN;
  shapeName = 'classic';
  /** How many lines, fills, dots, texts and stamps it has on the paper. */
  marks = 0;
  /** By a stamp's id, its place among the marks. */
  readonly stamps = new Map<number, number>();
  fillPath: Point[] | null = null;
  polygon: Point[] | null = null;
  isMakingPolygon = false;
  history: Saved[] = [];
  historySize = 1000;
  private readonly sent: Record<string, string> = {};

  constructor(world: World) {
    this.world = world;
    this.id = world.turtleCount++;
  }

  /** 1 where headings run anticlockwise, and -1 where they run clockwise. */
  get sense(): number {
    return this.world.mode === 'logo' ? -1 : 1;
  }

  get degreesPerUnit(): number {
    return 360 / this.fullCircle;
  }

  headingOf([x, y]: Point): number {
    const degrees = modulo(Number((Math.atan2(y, x) / RADIANS_PER_DEGREE).toFixed(10)), 360);
    const zero = this.sense < 0 ? this.fullCircle / 4 : 0;
    return modulo(zero + (this.sense * degrees) / this.degreesPerUnit, this.fullCircle);
  }

  ahead(distance: number, [x, y] = this.position): Point {
    return [x + this.direction[0] * distance, y + this.direction[1] * distance];
  }

  rotate(angle: number): void {
    this.direction = rotated(this.direction, angle * this.degreesPerUnit);
  }

  turn(angle: number): void {
    this.remember();
    this.rotate(angle);
    this.sendPose(this.pen.shown ? 'go' : null);
  }

  travel(points: readonly Point[], draws = this.pen.pendown): void {
    for (const point of points) {
      this.position = point;
      this.fillPath?.push(point);
      if (this.isMakingPolygon) this.polygon?.push(point);
    }
    if (draws) this.marks++;
    this.sendPose(draws ? 'line' : 'go', draws ? points : undefined);
  }

  sendPose(kind: 'go' | 'line' | null, points: readonly Point[] = [this.position]): void {
    const { paper } = this.world;
    const degrees = Math.atan2(this.direction[1], this.direction[0]) / RADIANS_PER_DEGREE;
    if (kind) paper.send([kind, this.id, Math.round(degrees * 100) / 100, ...paper.flat(points)]);
    if (!this.labelled || !paper.host.label) return;
    const [x, y] = this.position.map((part) => Number(part.toFixed(Math.abs(part) < 10 ? 1 : 0)));
    const facing = Math.round(modulo(this.sense < 0 ? 90 - degrees : degrees, 360));
    paper.host.label(this.labelled, `Turtle(${x}, ${y}, ${facing % 360}°)`);
  }

  mark(kind: string, ...details: unknown[]): void {
    this.marks++;
    this.world.paper.send([kind, this.id, ...details]);
  }

  endFill(): void {
    const path = this.fillPath ?? [];
    if (path.length > 2) this.mark('fill', this.world.paper.flat(path));
    this.fillPath = null;
  }

  beginFill(): void {
    if (!this.fillPath) this.world.paper.send(['begin', this.id]);
    this.fillPath = [this.position];
  }

  /** The matrix that stretches, shears and tilts its shape. */
  get transform(): number[] {
    const {
      stretchfactor: [wide, long],
      shearfactor: shear,
      tilt,
    } = this.pen;
    const [sin, cos] = [Math.sin(tilt), Math.cos(tilt)];
    return [wide * cos, long * (shear * cos + sin), -wide * sin, long * (cos - shear * sin)];
  }

  get polygons(): Polygon[] {
    const { type, polygons } = this.world.shapes.get(this.shapeName) as Shape;
    const { resizemode, pensize } = this.pen;
    const scale = resizemode === 'auto' ? Math.max(1, pensize / 5) : 1;
    const isFree = resizemode === 'user' || type === 'compound';
    const [a, b, c, d] = isFree ? this.transform : [scale, 0, 0, scale];
    return polygons.map((polygon) => ({
      ...polygon,
      points: polygon.points.map(([x, y]): Point => [a * x + b * y, c * x + d * y]),
    }));
  }

  setPen(changes: Partial<PenSettings>): void {
    const before = this.pen;
    this.pen = { ...before, ...changes };
    if (this.pen.shown && !before.shown) this.sendPose('go');
    this.sendLook();
  }

  /** Tells of the pen and the shape, where they have changed. */
  sendLook(): void {
    const { paper } = this.world;
    const { pencolor, fillcolor, pensize, shown, resizemode, outline } = this.pen;
    const pen = ['pen', this.id, pencolor, fillcolor, pensize, shown];
    if (this.isNews('pen', pen)) paper.send(pen);
    const width = resizemode === 'auto' ? pensize : resizemode === 'user' ? outline : 1;
    if (!this.isNews('shape', [this.shapeName, resizemode, width, this.transform])) return;
    const parts = this.polygons.map((part) => [part.fill, part.outline, paper.flat(part.points)]);
    paper.send(['shape', this.id, width, parts]);
  }

  private isNews(name: string, facts: readonly unknown[]): boolean {
    const before = this.sent[name];
    this.sent[name] = facts.join();
    return this.sent[name] !== before;
  }

  remember(): void {
    const { position, direction, pen, marks, fillPath, history } = this;
    history.push({ position, direction, pen, marks, fillPath, corners: fillPath?.length ?? 0 });
    // Dropping the oldest one at a time would move all the rest each time.
    if (history.length > 2 * this.historySize) this.trimHistory();
  }

  trimHistory(): void {
    this.history.splice(0, Math.max(0, this.history.length - this.historySize));
  }

  undo(): void {
    this.trimHistory();
    const saved = this.history.pop();
    if (!saved) return;
    const { corners, marks, ...rest } = saved;
    this.erase(marks);
    Object.assign(this, rest).fillPath?.splice(corners);
    this.sendLook();
    this.sendPose('go');
  }

  /** Takes away all but its first marks. */
  erase(kept: number): void {
    if (kept >= this.marks) return;
    this.marks = kept;
    for (const [id, place] of this.stamps) if (place >= kept) this.stamps.delete(id);
    this.world.paper.send(['erase', this.id, kept]);
  }

  clear(): void {
    this.erase(0);
    this.fillPath = null;
    this.history = [];
  }

  reset(): void {
    this.clear();
    this.position = [0, 0];
    this.direction = this.sense < 0 ? [0, 1] : [1, 0];
    this.pen = { ...FRESH_PEN, resizemode: this.pen.resizemode };
    this.sendLook();
    this.sendPose('go');
  }
}
