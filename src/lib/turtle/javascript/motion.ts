import type { Point } from '../tables.ts';
import { finite, modulo } from './paper.ts';
import { type State, stateOf, states } from './state.ts';
import { pointOf, RADIANS_PER_DEGREE, Vec2D } from './vector.ts';

function moveTo(state: State, point: Point): void {
  state.remember();
  state.travel([point]);
}

/** From a turtle to two numbers, a pair, or another turtle. */
function offsetTo({ position }: State, x: unknown, y: unknown): Point {
  const target = states.get(x as object)?.position ?? pointOf(x, y);
  return [target[0] - position[0], target[1] - position[1]];
}

/** How a turtle moves, and what it says of where it is. */
export class Motion {
  forward(distance: number): void {
    const state = stateOf(this);
    moveTo(state, state.ahead(finite(distance, 'The distance')));
  }

  back(distance: number): void {
    const state = stateOf(this);
    moveTo(state, state.ahead(-finite(distance, 'The distance')));
  }

  left(angle: number): void {
    stateOf(this).turn(finite(angle, 'The angle'));
  }

  right(angle: number): void {
    stateOf(this).turn(-finite(angle, 'The angle'));
  }

  goto(x: number | Point, y?: number): void {
    moveTo(stateOf(this), pointOf(x, y));
  }

  setx(x: number): void {
    moveTo(stateOf(this), pointOf(x, stateOf(this).position[1]));
  }

  sety(y: number): void {
    moveTo(stateOf(this), pointOf(stateOf(this).position[0], y));
  }

  teleport(x?: number, y?: number, fillsGap = false): void {
    const state = stateOf(this);
    const point = pointOf(x ?? state.position[0], y ?? state.position[1]);
    const breaksFill = state.fillPath && !fillsGap;
    state.remember();
    if (breaksFill) state.endFill();
    state.position = point;
    state.sendPose('go');
    if (breaksFill) state.beginFill();
  }

  setheading(heading: number): void {
    const state = stateOf(this);
    const half = state.fullCircle / 2;
    const angle = (finite(heading, 'The heading') - state.headingOf(state.direction)) * state.sense;
    state.turn(modulo(angle + half, state.fullCircle) - half);
  }

  home(): void {
    this.goto(0, 0);
    this.setheading(0);
  }

  /** A regular polygon, of more sides the larger it is, with its centre `radius` to the left. */
  circle(radius: number, extent?: number | null, steps?: number | null): void {
    const state = stateOf(this);
    const size = Math.abs(finite(radius, 'The radius'));
    const arc = finite(extent ?? state.fullCircle, 'The extent');
    const share = Math.abs(arc) / state.fullCircle;
    const sides = finite(steps ?? 1 + Math.trunc(Math.min(11 + size / 6, 59) * share), 'The steps');
    if (sides < 1 || sides % 1) throw new RangeError('The steps must be a whole number from 1');
    const side = 2 * size * Math.sin((arc / sides / 2) * RADIANS_PER_DEGREE * state.degreesPerUnit);
    const turn = (radius < 0 ? -arc : arc) / sides;
    const corners: Point[] = [];
    state.remember();
    state.rotate(turn / 2);
    while (corners.length < sides) {
      corners.push(state.ahead(side, corners.at(-1)));
      state.rotate(turn);
    }
    state.rotate(-turn / 2);
    state.travel(corners);
  }

  position(): Vec2D {
    return new Vec2D(...stateOf(this).position);
  }

  xcor(): number {
    return stateOf(this).position[0];
  }

  ycor(): number {
    return stateOf(this).position[1];
  }

  heading(): number {
    return stateOf(this).headingOf(stateOf(this).direction);
  }

  towards(x: number | Point | Motion, y?: number): number {
    return stateOf(this).headingOf(offsetTo(stateOf(this), x, y));
  }

  distance(x: number | Point | Motion, y?: number): number {
    return Math.hypot(...offsetTo(stateOf(this), x, y));
  }

  degrees(fullCircle = 360): void {
    stateOf(this).fullCircle = finite(fullCircle, 'A full circle');
  }

  radians(): void {
    stateOf(this).fullCircle = 2 * Math.PI;
  }
}
