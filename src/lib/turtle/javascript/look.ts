import type { Point } from '../tables.ts';
import { finite, modulo, TurtleGraphicsError } from './paper.ts';
import { changePen, Pen } from './pen.ts';
import { stateOf } from './state.ts';
import { RADIANS_PER_DEGREE } from './vector.ts';

const TURN = 2 * Math.PI;

/** The shape of the turtle itself. */
export class Look extends Pen {
  shape(name?: string): string | undefined {
    const state = stateOf(this);
    if (name === undefined) return state.shapeName;
    if (!state.world.shapes.has(name)) {
      throw new TurtleGraphicsError(`There is no shape named ${name}`);
    }
    state.shapeName = name;
    state.sendLook();
  }

  resizemode(name?: string): string | undefined {
    if (name === undefined) return stateOf(this).pen.resizemode;
    const resizemode = name.toLowerCase();
    if (['auto', 'user', 'noresize'].includes(resizemode)) changePen(this, { resizemode });
  }

  shapesize(wide?: number, long?: number, outline?: number): number[] | undefined {
    const { pen } = stateOf(this);
    if ((wide ?? long ?? outline) === undefined) return [...pen.stretchfactor, pen.outline];
    if (wide === 0 || long === 0) {
      throw new TurtleGraphicsError('stretch_wid/stretch_len must not be zero');
    }
    changePen(this, {
      resizemode: 'user',
      stretchfactor: [wide ?? pen.stretchfactor[0], long ?? wide ?? pen.stretchfactor[1]],
      outline: outline ?? pen.outline,
    });
  }

  shearfactor(shear?: number): number | undefined {
    if (shear === undefined) return stateOf(this).pen.shearfactor;
    changePen(this, { resizemode: 'user', shearfactor: finite(shear, 'The shear') });
  }

  tiltangle(angle?: number): number | undefined {
    const { pen, sense, degreesPerUnit, fullCircle } = stateOf(this);
    const unit = -sense * degreesPerUnit * RADIANS_PER_DEGREE;
    if (angle === undefined) return modulo(pen.tilt / unit, fullCircle);
    changePen(this, { resizemode: 'user', tilt: modulo(finite(angle, 'The angle') * unit, TURN) });
  }

  tilt(angle: number): void {
    this.tiltangle(finite(angle, 'The angle') + (this.tiltangle() as number));
  }

  shapetransform(...given: number[]): number[] | undefined {
    const { transform } = stateOf(this);
    if (given.length === 0) return transform;
    const [a, b, c, d] = transform.map((old, index) => given[index] ?? old);
    if (a * d === b * c) {
      throw new TurtleGraphicsError('Bad shape transform matrix: must not be singular');
    }
    const tilt = modulo(Math.atan2(-c, a), TURN);
    const [sin, cos] = [Math.sin(tilt), Math.cos(tilt)];
    const long = sin * b + cos * d;
    const stretchfactor: Point = [cos * a - sin * c, long];
    const shearfactor = (cos * b - sin * d) / long;
    changePen(this, { resizemode: 'user', stretchfactor, shearfactor, tilt });
  }

  get_shapepoly(): readonly Point[] | undefined {
    const { world, shapeName, polygons } = stateOf(this);
    return world.shapes.get(shapeName)?.type === 'polygon' ? polygons[0].points : undefined;
  }
}
