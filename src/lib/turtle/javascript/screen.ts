import { messages } from '../messages.ts';
import { DISPLAY, type Point, SHAPES } from '../tables.ts';
import { type Colour, readColour, tellColour } from './colour.ts';
import { finite, type Paper, TurtleGraphicsError } from './paper.ts';
import { Shape } from './shape.ts';
import type { RawTurtle } from './turtle.ts';

/** All that the turtles of one run share. It is kept where the program cannot see it. */
export class World {
  readonly paper: Paper;
  readonly screen: TurtleScreen;
  readonly shapes = new Map(
    Object.entries(SHAPES).map(([name, points]) => [name, new Shape('polygon', points)]),
  );
  turtles: RawTurtle[] = [];
  /** The one that the module's own functions move. */
  unnamed: RawTurtle | null = null;
  turtleCount = 0;
  stampCount = 0;
  mode = 'standard';
  colourMode = 1;
  background = 'white';
  picture = 'nopic';
  tracer = 1;
  delay = 10;
  canvas: Point = [400, 300];
  window: Point = [DISPLAY[0] * 0.5, DISPLAY[1] * 0.75];
  /** The width of a pixel, in the program's units. */
  pixel = 1;

  constructor(paper: Paper) {
    this.paper = paper;
    this.screen = new TurtleScreen(this);
    paper.host.label?.(this.screen, '<Screen>');
  }
}

function ask(question: string): string | null {
  const prompt: unknown = Reflect.get(globalThis, 'prompt');
  return typeof prompt === 'function' ? prompt(question) : null;
}

export class TurtleScreen {
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  bgcolor(...colour: unknown[]): Colour | undefined {
    const world = this.#world;
    if (colour.length === 0) return tellColour(world.background, world.colourMode);
    world.background = readColour(colour, world.colourMode);
    world.paper.send(['paper', world.background]);
  }

  bgpic(name?: string): string | undefined {
    if (name === undefined) return this.#world.picture;
    this.#world.picture = name;
    if (name !== 'nopic') this.#world.paper.note(messages.paperImage);
  }

  clear(): void {
    const fresh = { turtles: [], unnamed: null, background: 'white', colourMode: 1, tracer: 1 };
    Object.assign(this.#world, fresh).paper.send(['wipe']);
  }

  reset(): void {
    for (const turtle of this.#world.turtles) turtle.reset();
  }

  mode(name?: string): string | undefined {
    const world = this.#world;
    if (name === undefined) return world.mode;
    const mode = name.toLowerCase();
    if (!['standard', 'logo', 'world'].includes(mode)) {
      throw new TurtleGraphicsError(`No turtle-graphics-mode ${mode}`);
    }
    if (world.mode === 'world' && mode !== 'world') {
      world.pixel = 1;
      world.paper.send(['world']);
    }
    world.mode = mode;
    this.reset();
  }

  setworldcoordinates(left: number, bottom: number, right: number, top: number): void {
    const world = this.#world;
    const corners = [left, bottom, right, top].map((edge) => finite(edge, 'A corner'));
    if (left === right || bottom === top) throw new RangeError('The world has no area');
    if (world.mode !== 'world') this.mode('world');
    world.canvas = [world.window[0] - 20, world.window[1] - 20];
    world.pixel = (right - left) / world.canvas[0];
    world.paper.digits = 12;
    world.paper.send(['world', ...corners, ...world.canvas]);
  }

  colormode(mode?: number): number | undefined {
    if (mode === undefined) return this.#world.colourMode;
    if (mode === 1 || mode === 255) this.#world.colourMode = mode;
  }

  setup(width = 0.5, height = 0.75): void {
    const [across, down] = [width, height].map((size, axis) =>
      Math.trunc(finite(size, 'A size') <= 1 ? size * DISPLAY[axis] : size),
    );
    this.#world.window = [across, down];
    this.#world.paper.send(['window', across, down]);
  }

  screensize(width?: number, height?: number, background?: Colour): Point | undefined {
    const { canvas } = this.#world;
    if ((width ?? height ?? background) === undefined) return [...canvas];
    this.#world.canvas = [width ?? canvas[0], height ?? canvas[1]];
    if (background) this.bgcolor(background);
  }

  window_width(): number {
    return this.#world.window[0];
  }

  window_height(): number {
    return this.#world.window[1];
  }

  turtles(): RawTurtle[] {
    return [...this.#world.turtles];
  }

  getshapes(): string[] {
    return [...this.#world.shapes.keys()].sort();
  }

  register_shape(name: string, given: Shape | readonly Point[] = new Shape('image')): void {
    const shape = given instanceof Shape ? given : new Shape('polygon', given);
    if (shape.type === 'image') this.#world.paper.note(messages.shapeImage);
    this.#world.shapes.set(name, shape);
  }

  tracer(every?: number, delay?: number): number | undefined {
    if (every === undefined) return this.#world.tracer;
    this.#world.tracer = Math.trunc(every);
    this.delay(delay);
  }

  delay(milliseconds?: number): number | undefined {
    if (milliseconds === undefined) return this.#world.delay;
    this.#world.delay = Math.trunc(milliseconds);
  }

  no_animation(draw: () => void): void {
    draw();
  }

  textinput(title: string, prompt = title): string | null {
    return ask(prompt);
  }

  /** Asks until the answer is a number in range. An empty line takes the default. */
  numinput(
    title: string,
    prompt = title,
    usual?: number,
    least?: number,
    most?: number,
  ): number | null {
    for (let line = ask(prompt); line !== null; line = ask(prompt)) {
      const number = line.trim() ? Number(line) : (usual ?? Number.NaN);
      if (number >= (least ?? -Infinity) && number <= (most ?? Infinity)) return number;
    }
    return null;
  }

  onkey(): void {
    this.#world.paper.note(messages.binding, 'onkey');
  }

  onkeypress(): void {
    this.#world.paper.note(messages.binding, 'onkeypress');
  }

  onclick(): void {
    this.#world.paper.note(messages.binding, 'onclick');
  }

  ontimer(): void {
    this.#world.paper.note(messages.binding, 'ontimer');
  }

  getcanvas(): never {
    throw new TurtleGraphicsError(messages.noWindow.replace('NAME', 'getcanvas'));
  }

  save(): never {
    throw new TurtleGraphicsError(messages.noWindow.replace('NAME', 'save'));
  }

  // With no window to keep open, name or refresh, these have nothing to do.
  update(): void {}
  listen(): void {}
  title(): void {}
  mainloop(): void {}
  exitonclick(): void {}
  bye(): void {}
}
