import { type Point, SHAPES } from '../tables.ts';
import { type Colour, readColour } from './colour.ts';
import { TurtleGraphicsError } from './paper.ts';

/** With null for its colours, it takes the turtle's. */
export interface Polygon {
  readonly points: readonly Point[];
  readonly fill: string | null;
  readonly outline: string | null;
}

export class Shape {
  readonly type: string;
  readonly polygons: Polygon[] = [];

  constructor(type: string, points: readonly Point[] = []) {
    if (!['polygon', 'compound', 'image'].includes(type)) {
      throw new TurtleGraphicsError(`There is no shape type ${type}`);
    }
    this.type = type;
    if (type === 'compound') return;
    const own = type === 'image' ? SHAPES.square : [...points];
    this.polygons.push({ points: own, fill: null, outline: null });
  }

  addcomponent(points: readonly Point[], fill: Colour, outline = fill): void {
    if (this.type !== 'compound') {
      throw new TurtleGraphicsError(`Cannot add component to ${this.type} Shape`);
    }
    this.polygons.push({
      points: [...points],
      fill: readColour([fill], 1),
      outline: readColour([outline], 1),
    });
  }
}
