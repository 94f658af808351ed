// What the two turtles have in common. tooling/vite/python.ts hands it to Python's.

export type Point = readonly [x: number, y: number];

/** The most events in a drawing. A long one counts once more for each `EVENT_LENGTH` characters. */
export const MOST_EVENTS = 500_000;
export const EVENT_LENGTH = 100;

/** A letter's width as a share of its font's size in points. Tk would measure the font. */
export const LETTER_WIDTH = 0.68;

/** A window's size as a share of the display's is worked out from this. */
export const DISPLAY: Point = [1280, 1024];

export const SPEEDS = { fastest: 0, fast: 10, normal: 6, slow: 3, slowest: 1 };

/** An outline from its right half, which starts and ends on the axis. */
const mirrored = (half: Point[]): Point[] => [
  ...half,
  ...half
    .slice(1, -1)
    .map(([x, y]): Point => [-x, y])
    .reverse(),
];

const onCircle = (share: number): Point => [
  Math.round(1000 * Math.cos(2 * Math.PI * share)) / 100,
  Math.round(1000 * Math.sin(2 * Math.PI * share)) / 100,
];

/** Each points up the y axis. */
// biome-ignore format: a shape reads best as a row of points
export const SHAPES: Record<string, Point[]> = {
  arrow: [[-10, 0], [10, 0], [0, 10]],
  blank: [],
  circle: Array.from({ length: 20 }, (_, index) => onCircle(index / 20)),
  classic: mirrored([[0, 0], [-5, -9], [0, -7]]),
  square: [[10, -10], [10, 10], [-10, 10], [-10, -10]],
  triangle: [[10, -5.77], [0, 11.55], [-10, -5.77]],
  turtle: mirrored([
    [0, 15.5], [1.8, 14.6], [2.5, 12.4], [1.7, 9.6], [4, 8.2], [7, 10], [10, 8.4], [10.4, 6],
    [8.2, 6.8], [6, 5.2], [6.8, 1.5], [5.8, -2.4], [8.4, -5], [7.6, -7.6], [5.6, -7], [3.8, -4.8],
    [1, -6], [0, -9.5],
  ]),
};

/** Other names for a method, of a turtle or of the screen. */
export const ALIASES = {
  turtle: {
    forward: ['fd'],
    back: ['bk', 'backward'],
    right: ['rt'],
    left: ['lt'],
    goto: ['setpos', 'setposition'],
    setheading: ['seth'],
    position: ['pos'],
    pendown: ['pd', 'down'],
    penup: ['pu', 'up'],
    pensize: ['width'],
    showturtle: ['st'],
    hideturtle: ['ht'],
    shapesize: ['turtlesize'],
    getturtle: ['getpen'],
  },
  screen: {
    clear: ['clearscreen'],
    reset: ['resetscreen'],
    onclick: ['onscreenclick'],
    onkey: ['onkeyrelease'],
    register_shape: ['addshape'],
    mainloop: ['done'],
  },
};
