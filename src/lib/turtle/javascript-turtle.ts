// The module `turtle` for JavaScript: the twin of ./python. It runs inside QuickJS.
import { addNames, methodsOf } from './javascript/names.ts';
import { type Host, Paper, TurtleGraphicsError } from './javascript/paper.ts';
import { TurtleScreen, World } from './javascript/screen.ts';
import { Shape } from './javascript/shape.ts';
import { enter, RawTurtle } from './javascript/turtle.ts';
import { Vec2D } from './javascript/vector.ts';
import { ALIASES } from './tables.ts';

/**
 * Makes the module's exports for one run. `draw` makes a `drawing` aside. `host.note` makes a `note`
 * aside, and `host.label` has the trace show an object as one line of text, which may change.
 */
export default function createTurtle(draw: (text: string) => void, host: Host = {}): object {
  addNames(RawTurtle.prototype, ALIASES.turtle);
  addNames(TurtleScreen.prototype, ALIASES.screen);
  addNames(Shape.prototype);
  const world = new World(new Paper(draw, host));

  class OwnTurtle extends RawTurtle {
    constructor(shape: string | TurtleScreen = 'classic', undoSize = 1000, isVisible = true) {
      super();
      // A subclass is shown by its own fields.
      const state = enter(this, world, Object.is(new.target, Turtle));
      state.historySize = undoSize;
      state.reset();
      if (typeof shape === 'string') super.shape(shape);
      if (!isVisible) state.setPen({ shown: false });
    }
  }

  // These two are plain functions, so that they work with `new` and, as in Python, without.
  function Turtle(...args: unknown[]): OwnTurtle {
    return Reflect.construct(OwnTurtle, args, new.target ?? Turtle);
  }
  Turtle.prototype = Object.defineProperty(OwnTurtle.prototype, 'constructor', { value: Turtle });

  function Screen(): TurtleScreen {
    return world.screen;
  }

  const classes = { Turtle, Screen, TurtleScreen, Shape, Vec2D, TurtleGraphicsError };
  // The bundler shortens the names that the Variables panel would show.
  for (const [value, made] of Object.entries(classes))
    Object.defineProperty(made, 'name', { value });

  const exports: Record<string, unknown> = {
    ...classes,
    Pen: Turtle,
    RawTurtle: Turtle,
    RawPen: Turtle,
  };
  function offer(prototype: object, owner: () => object): void {
    for (const name of methodsOf(prototype)) {
      const method = Reflect.get(prototype, name);
      const call = (...args: unknown[]): unknown => Reflect.apply(method, owner(), args);
      exports[name] = Object.defineProperty(call, 'name', { value: name });
    }
  }
  // The turtle's come second: `clear`, `reset` and `onclick` are its own.
  offer(TurtleScreen.prototype, Screen);
  offer(RawTurtle.prototype, () => (world.unnamed ??= Turtle()));
  host.label?.(exports, '<module turtle>');
  return exports;
}
