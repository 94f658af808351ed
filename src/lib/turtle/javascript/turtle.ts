import { messages } from '../messages.ts';
import { LETTER_WIDTH } from '../tables.ts';
import { Look } from './look.ts';
import { finite, TurtleGraphicsError } from './paper.ts';
import { colourFor } from './pen.ts';
import type { TurtleScreen, World } from './screen.ts';
import { State, stateOf, states } from './state.ts';
import { Vec2D } from './vector.ts';

type Font = readonly [family?: string, size?: number, style?: string];

/** How much of a text lies to the right of the turtle. */
const SHARE_AHEAD: Record<string, number> = { left: 1, center: 0.5, right: 0 };

/** Gives a turtle its insides, and puts it on the screen. */
export function enter(turtle: RawTurtle, world: World, isLabelled: boolean): State {
  const state = new State(world);
  states.set(turtle, state);
  world.turtles.push(turtle);
  if (isLabelled) state.labelled = turtle;
  return state;
}

/** The marks that a turtle makes, other than lines. */
export class RawTurtle extends Look {
  get screen(): TurtleScreen {
    return stateOf(this).world.screen;
  }

  /** A subclass may want the name for a field of its own. */
  set screen(value: unknown) {
    Object.defineProperty(this, 'screen', { value, writable: true, enumerable: true });
  }

  begin_fill(): void {
    stateOf(this).remember();
    stateOf(this).beginFill();
  }

  end_fill(): void {
    if (!this.filling()) return;
    stateOf(this).remember();
    stateOf(this).endFill();
  }

  filling(): boolean {
    return stateOf(this).fillPath !== null;
  }

  /** Fills what a function draws, as Python's `with fill():` does. */
  fill(draw: () => void): void {
    this.begin_fill();
    draw();
    this.end_fill();
  }

  dot(...args: unknown[]): void {
    const state = stateOf(this);
    const { pensize, pencolor } = state.pen;
    const isColourFirst = typeof args[0] === 'string' || Array.isArray(args[0]);
    const [size, ...given] = isColourFirst ? [0, ...args] : args;
    const colour = given.length > 0 ? colourFor(this, given) : pencolor;
    const diameter = finite(size || pensize + Math.max(pensize, 4), 'The size');
    state.remember();
    state.mark('dot', colour, diameter);
  }

  write(value: unknown, moves = false, align = 'left', font: Font = []): void {
    const state = stateOf(this);
    const [family = 'Arial', size = 8, style = 'normal'] = font;
    const [text, side] = [String(value), align.toLowerCase()];
    if (!(side in SHARE_AHEAD)) throw new TurtleGraphicsError(`bad alignment: ${align}`);
    state.remember();
    state.mark('text', text, side, family, finite(size, "The font's size"), style);
    if (!moves) return;
    const letters = Math.max(...text.split('\n').map((line) => [...line].length));
    const width = Math.floor(letters * Math.abs(size) * LETTER_WIDTH * SHARE_AHEAD[side]);
    state.travel([[state.position[0] + width * state.world.pixel, state.position[1]]]);
  }

  stamp(): number {
    const state = stateOf(this);
    const id = ++state.world.stampCount;
    state.remember();
    state.stamps.set(id, state.marks);
    if (!state.pen.shown) state.sendPose('go');
    state.mark('stamp');
    return id;
  }

  clearstamp(id: number): void {
    const state = stateOf(this);
    if (state.stamps.has(id)) state.world.paper.send(['unstamp', state.id, state.stamps.get(id)]);
    state.stamps.delete(id);
  }

  /** The first few, or with a negative count the last few, or all. */
  clearstamps(count = Infinity): void {
    const ids = [...stateOf(this).stamps.keys()];
    for (const id of count < 0 ? ids.slice(count) : ids.slice(0, count)) this.clearstamp(id);
  }

  begin_poly(): void {
    Object.assign(stateOf(this), { polygon: [stateOf(this).position], isMakingPolygon: true });
  }

  end_poly(): void {
    stateOf(this).isMakingPolygon = false;
  }

  poly(draw: () => void): void {
    this.begin_poly();
    draw();
    this.end_poly();
  }

  get_poly(): Vec2D[] | undefined {
    return stateOf(this).polygon?.map((point) => new Vec2D(...point));
  }

  clear(): void {
    stateOf(this).clear();
  }

  reset(): void {
    stateOf(this).reset();
  }

  undo(): void {
    stateOf(this).undo();
  }

  setundobuffer(size: number | null): void {
    Object.assign(stateOf(this), { history: [], historySize: Math.max(0, size ?? 0) });
  }

  undobufferentries(): number {
    return Math.min(stateOf(this).history.length, stateOf(this).historySize);
  }

  clone(): this {
    const { world, labelled, position, direction, fullCircle, pen, shapeName } = stateOf(this);
    const copy: this = Object.assign(Object.create(Object.getPrototypeOf(this)), this);
    const state = enter(copy, world, labelled !== null);
    Object.assign(state, { position, direction, fullCircle, pen, shapeName });
    state.sendLook();
    state.sendPose('go');
    return copy;
  }

  getturtle(): this {
    return this;
  }

  getscreen(): TurtleScreen {
    return stateOf(this).world.screen;
  }

  onclick(): void {
    stateOf(this).world.paper.note(messages.binding, 'onclick');
  }

  onrelease(): void {
    stateOf(this).world.paper.note(messages.binding, 'onrelease');
  }

  ondrag(): void {
    stateOf(this).world.paper.note(messages.binding, 'ondrag');
  }
}
