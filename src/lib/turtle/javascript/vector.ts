import type { Point } from '../tables.ts';
import { finite } from './paper.ts';

export const RADIANS_PER_DEGREE = Math.PI / 180;

export function rotated([x, y]: Point, degrees: number): Point {
  const cos = Math.cos(degrees * RADIANS_PER_DEGREE);
  const sin = Math.sin(degrees * RADIANS_PER_DEGREE);
  return [x * cos - y * sin, y * cos + x * sin];
}

/** Two numbers, or a pair of them. */
export function pointOf(x: unknown, y: unknown): Point {
  const pair = y === undefined && Array.isArray(x) ? x : [x, y];
  return [finite(pair[0], 'x'), finite(pair[1], 'y')];
}

/** An array of two numbers, with methods for what Python's has operators. */
export class Vec2D extends Array<number> {
  static override get [Symbol.species](): ArrayConstructor {
    return Array;
  }

  constructor(x: number, y: number) {
    super();
    this.push(x, y);
  }

  get x(): number {
    return this[0];
  }

  get y(): number {
    return this[1];
  }

  add([x, y]: Point): Vec2D {
    return new Vec2D(this.x + x, this.y + y);
  }

  sub([x, y]: Point): Vec2D {
    return new Vec2D(this.x - x, this.y - y);
  }

  /** By a number, a longer vector; by a vector, their inner product. */
  mul(by: number | Point): Vec2D | number {
    if (typeof by === 'number') return new Vec2D(this.x * by, this.y * by);
    return this.x * by[0] + this.y * by[1];
  }

  neg(): Vec2D {
    return new Vec2D(-this.x, -this.y);
  }

  abs(): number {
    return Math.hypot(this.x, this.y);
  }

  rotate(degrees: number): Vec2D {
    return new Vec2D(...rotated([this.x, this.y], degrees));
  }

  override toString(): string {
    return `(${this.x.toFixed(2)},${this.y.toFixed(2)})`;
  }
}
