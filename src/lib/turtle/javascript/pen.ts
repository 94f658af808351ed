import { SPEEDS } from '../tables.ts';
import { type Colour, readColour, roundToEven, tellColour } from './colour.ts';
import { Motion } from './motion.ts';
import { finite } from './paper.ts';
import { type PenSettings, stateOf } from './state.ts';

/** A change to the pen can be undone, unless it changed nothing. */
export function changePen(turtle: object, changes: Partial<PenSettings>): void {
  const state = stateOf(turtle);
  const names = Object.keys(changes) as (keyof PenSettings)[];
  if (names.every((name) => changes[name] === state.pen[name])) return;
  state.remember();
  state.setPen(changes);
}

export const colourFor = (turtle: object, args: readonly unknown[]): string =>
  readColour(args, stateOf(turtle).world.colourMode);

function told(turtle: object, name: 'pencolor' | 'fillcolor'): Colour {
  const { pen, world } = stateOf(turtle);
  return tellColour(pen[name], world.colourMode);
}

/** A turtle's pen. Called with nothing, a setting gives its value. */
export class Pen extends Motion {
  pen(changes?: Partial<PenSettings>): PenSettings | undefined {
    if (!changes) return { ...stateOf(this).pen };
    const { pencolor, fillcolor } = { ...stateOf(this).pen, ...changes };
    const colours = {
      pencolor: colourFor(this, [pencolor]),
      fillcolor: colourFor(this, [fillcolor]),
    };
    changePen(this, { ...changes, ...colours });
  }

  pendown(): void {
    changePen(this, { pendown: true });
  }

  penup(): void {
    changePen(this, { pendown: false });
  }

  isdown(): boolean {
    return stateOf(this).pen.pendown;
  }

  showturtle(): void {
    changePen(this, { shown: true });
  }

  hideturtle(): void {
    changePen(this, { shown: false });
  }

  isvisible(): boolean {
    return stateOf(this).pen.shown;
  }

  pensize(width?: number): number | undefined {
    if (width === undefined) return stateOf(this).pen.pensize;
    changePen(this, { pensize: finite(width, 'The width') });
  }

  speed(given?: number | keyof typeof SPEEDS): number | undefined {
    if (given === undefined) return stateOf(this).pen.speed;
    const speed = finite(SPEEDS[given as keyof typeof SPEEDS] ?? given, 'The speed');
    changePen(this, { speed: speed > 0.5 && speed < 10.5 ? roundToEven(speed) : 0 });
  }

  pencolor(...colour: unknown[]): Colour | undefined {
    if (colour.length === 0) return told(this, 'pencolor');
    changePen(this, { pencolor: colourFor(this, colour) });
  }

  fillcolor(...colour: unknown[]): Colour | undefined {
    if (colour.length === 0) return told(this, 'fillcolor');
    changePen(this, { fillcolor: colourFor(this, colour) });
  }

  color(...args: unknown[]): Colour[] | undefined {
    if (args.length === 0) return [told(this, 'pencolor'), told(this, 'fillcolor')];
    const [pen, fill] = args.length === 2 ? [[args[0]], [args[1]]] : [args, args];
    changePen(this, { pencolor: colourFor(this, pen), fillcolor: colourFor(this, fill) });
  }
}
