import fc from 'fast-check';
import { expect, it } from 'vitest';
import { phonePlanFor } from '../../../src/components/notebook/workbench/arrange/phone-plan.ts';
import { cellSizeFor, planFor } from '../../../src/components/notebook/workbench/arrange/plan.ts';
import { splitterOf } from '../../../src/components/notebook/workbench/arrange/split.ts';
import { tilesOf } from '../../../src/components/notebook/workbench/arrange/tiles.ts';
import { usualPanels } from '../../../src/components/player/usual-panels.ts';
import { trace } from '../../lib/trace/run-natively.ts';

const size = (width, height) => ({ width, height });
const tiles = (wants) => tilesOf(Object.keys(wants), wants);
const placesOf = (wants, stage, corner?) =>
  Object.fromEntries(splitterOf(tiles(wants), stage, 10)(stage, corner).places());
const program = (lines, columns, printed = 1) => ({
  code: { lines: Array(lines).fill('x'.repeat(columns)), extra: 0 },
  output: { lengths: Array(printed).fill(10), asks: false },
});
const LAPTOP = size(1342, 654);
const PHONE = size(351, 696);
const onPhone = (wants) => phonePlanFor(PHONE, tiles(wants), program(30, 30, 12), 13, false);
const stackOf = (deepest) => ({
  ...size(300, 55 * deepest),
  depths: [deepest, 1, 1],
  sizes: [[deepest, 4, 3, 2].map((frames) => size(300, 55 * Math.min(frames, deepest)))],
});

it('covers the stage but for the corner, and no two panels overlap', () => {
  const want = fc.record({
    width: fc.integer({ min: 50, max: 1500 }),
    height: fc.integer({ min: 20, max: 900 }),
  });
  const wanted = fc.record({ variables: want, stack: want, tree: want });
  const property = fc.property(wanted, fc.boolean(), (wants, hasCorner) => {
    const corner = hasCorner ? size(400, 200) : size(0, 0);
    const rects = Object.values(placesOf(wants, size(1003, 507), hasCorner ? corner : undefined));
    expect(rects).toHaveLength(3);
    const all = [...rects, { left: 0, top: 0, ...corner }];
    expect(all.reduce((area, { width, height }) => area + width * height, 0)).toBe(1003 * 507);
    for (const a of all) {
      expect([a.left + a.width <= 1003, a.top + a.height <= 507]).toEqual([true, true]);
      const meets = (b) =>
        a !== b &&
        a.left < b.left + b.width &&
        b.left < a.left + a.width &&
        a.top < b.top + b.height &&
        b.top < a.top + a.height;
      expect(all.filter(meets)).toEqual([]);
    }
  });
  fc.assert(property, { seed: 14, numRuns: 25 });
});

it('leaves the memory view to its tab before it cuts off a table', () => {
  const wants = { variables: size(600, 440), stack: size(280, 200), memory: size(344, 400) };
  const places = placesOf(wants, size(900, 500));
  expect(places.memory).toBeUndefined();
  expect(places.variables.width).toBeGreaterThanOrEqual(600);
  expect(placesOf(wants, size(1300, 500)).memory.width).toBeGreaterThanOrEqual(344);
});

it('gives a wide tree the whole width, under the data and the stack', () => {
  const wants = { variables: size(500, 200), stack: size(300, 200), tree: size(850, 200) };
  const { variables, stack, tree } = placesOf(wants, size(900, 500));
  expect(tree).toMatchObject({ left: 0, width: 900, top: stack.height });
  expect([variables.top, stack.top, stack.left]).toEqual([0, 0, variables.width]);
  expect(variables.width).toBeGreaterThanOrEqual(500);
  expect(stack.width).toBeGreaterThanOrEqual(300);
});

it('lays a long list wide and low, and takes the form of a tree that fits what is left', () => {
  const tree = [size(1400, 200), { ...size(500, 300), merit: 0.8 }];
  const places = placesOf(
    { variables: size(880, 100), stack: size(300, 300), tree },
    size(900, 500),
  );
  expect(places.variables.width).toBe(900);
  expect(places.tree.width).toBeGreaterThanOrEqual(500);
  expect(places.tree.height).toBeGreaterThanOrEqual(330);
});

it("shows a deep stack's top frames before it gives the tree its fullest form", () => {
  const stack = { ...size(350, 900), sizes: [[size(350, 900), size(350, 320), size(350, 240)]] };
  const tree = [size(450, 400), { ...size(450, 180), merit: 0.77 }];
  const places = placesOf({ variables: size(380, 460), stack, tree }, size(840, 500));
  expect(places.stack.height).toBeGreaterThanOrEqual(270);
  expect(places.variables.height).toBe(500);
});

/** What a phone's screen has left for frames, under the code and the picture. */
const belowOf = ({ editor, picture }) => PHONE.height - 236 - editor - picture;

it('on a phone gives data that cannot be whole what the top frames leave of the screen', () => {
  const variables = [size(340, 440), { ...size(340, 200), merit: 0.4, isPart: true }];
  const plan = onPhone({ variables, stack: stackOf(5) });
  expect(plan.picture).toBeGreaterThanOrEqual(230);
  expect(belowOf(plan)).toBeGreaterThan(120);
});

it('on a phone takes rows from the editor for a tall picture, and puts the stack below it', () => {
  const { picture, editor, stage } = onPhone({ variables: size(340, 360), stack: stackOf(5) });
  expect(picture).toBeGreaterThanOrEqual(390);
  expect(editor + 390).toBeLessThanOrEqual(PHONE.height - 236);
  expect(editor).toBeGreaterThan(2 * 20);
  expect(stage - picture).toBeGreaterThanOrEqual(5 * 55);
});

it('on a phone shrinks a drawing, and takes a plainer tree, to leave room for a frame', () => {
  const tree = [size(340, 300), { ...size(340, 190), merit: 0.7 }];
  expect(onPhone({ tree, stack: stackOf(5) }).picture).toBe(220);
  for (const tall of [{ tree: size(340, 480) }, { drawing: size(420, 380) }])
    expect(belowOf(onPhone({ ...tall, stack: stackOf(5) }))).toBeGreaterThanOrEqual(70);
});

it('gives a tree that is cut off a window or leaves it to its tab, and never a strip', () => {
  const tree = { ...size(2000, 900), merit: 0.3 };
  const tight = { variables: size(560, 400), stack: size(300, 400), tree };
  expect(Object.keys(placesOf(tight, size(880, 510)))).toEqual(['variables', 'stack']);
  expect(placesOf(tight, size(880, 650)).tree.height).toBeGreaterThanOrEqual(200);
  const alone = placesOf({ stack: size(860, 400), tree }, size(880, 510));
  expect(alone.tree.height).toBeGreaterThanOrEqual(200);
});

it('keeps a small tree whole though it has little to say, where the stack can spare the room', () => {
  const tree = [
    { ...size(330, 360), merit: 0.13 },
    { ...size(330, 200), merit: 0.05, isPart: true },
  ];
  const stack = { ...size(330, 200), sizes: [[size(330, 200), size(330, 90)]] };
  const places = placesOf({ variables: size(500, 480), stack, tree }, size(840, 520));
  expect(places.tree.height).toBeGreaterThanOrEqual(390);
});

it('on a phone takes a tighter form of the data if that leaves a frame in view', () => {
  const variables = [size(340, 340), { ...size(340, 250), merit: 0.8 }];
  expect(belowOf(onPhone({ variables, stack: stackOf(5) }))).toBeGreaterThanOrEqual(70);
});

it('on a phone shortens an output that has had its answers, but not one that waits for one', () => {
  const planIf = (waits, hasWaited = true) => {
    const texts = { ...program(30, 30), output: { lengths: [10], asks: true, waits, hasWaited } };
    return phonePlanFor(
      PHONE,
      tiles({ variables: size(340, 220), stack: stackOf(5) }),
      texts,
      13,
      false,
    );
  };
  const { editor, output, picture, isOutputLast } = planIf(false);
  expect(editor + output + picture).toBeLessThanOrEqual(PHONE.height - 236);
  expect([picture >= 250, isOutputLast]).toEqual([true, false]);
  expect(planIf(true).output).toBe(176);
  // Input that came with a link was never typed here.
  expect(planIf(false, false).isOutputLast).toBe(true);
});

it("on a phone counts the player's notice of an error", () => {
  const wants = tiles({ variables: [size(340, 340), { ...size(340, 280), merit: 0.5 }] });
  const pictureWith = (notice) =>
    phonePlanFor(PHONE, wants, { ...program(30, 30), notice }, 13, false).stage;
  expect([pictureWith(0), pictureWith(60)]).toEqual([370, 310]);
});

it('never leaves data that is cut off only a strip', () => {
  const variables = { ...size(300, 900), merit: 0.2 };
  const wants = { variables, stack: size(290, 330), tree: size(580, 480) };
  expect(placesOf(wants, size(880, 510)).variables.height).toBeGreaterThanOrEqual(250);
});

it('makes the editor only as wide as its code needs', () => {
  const widthFor = (columns) =>
    planFor(LAPTOP, tiles({ stack: size(260, 200) }), program(40, columns), 13).text.width;
  // A letter is 7.8 pixels wide.
  expect(widthFor(60) - widthFor(40)).toBe(156);
  expect(widthFor(40)).toBeLessThan(400);
});

it('uses the room under a short program, but not under a long one', () => {
  const wants = tiles({ stack: size(260, 200), tree: size(1250, 220) });
  expect(planFor(LAPTOP, wants, program(5, 40), 13).kind).toBe('corner');
  const small = tiles({ stack: size(260, 200), tree: size(400, 220) });
  expect(planFor(LAPTOP, small, program(60, 40), 13).kind).toBe('beside');
});

it("widens a notebook's cell only for what needs it", () => {
  const widthFor = (tree) =>
    cellSizeFor(size(1872, 1064), tiles({ stack: size(260, 200), tree }), program(6, 40), 14).width;
  expect(widthFor(size(300, 150))).toBeLessThan(1300);
  expect(widthFor(size(1750, 250))).toBeGreaterThan(1750);
});

it('on a phone has room for every frame and line, down the page if need be', () => {
  const few = phonePlanFor(PHONE, tiles({ stack: size(260, 90) }), program(6, 30, 5), 13, false);
  expect(few).toMatchObject({ isLong: false, isOutputLast: false });
  const wants = tiles({ variables: size(300, 200), stack: size(260, 400) });
  const many = phonePlanFor(PHONE, wants, program(30, 30, 12), 13, false);
  expect(many).toMatchObject({ isLong: true, isOutputLast: true });
  expect(many.stage - many.picture).toBeGreaterThanOrEqual(400);
  expect(many.output).toBeGreaterThan(12 * 18.2);
  expect(phonePlanFor(PHONE, wants, program(30, 30, 12), 13, true).stage).toBeLessThan(330);
});

it.each([
  [
    'a bracket in a comment',
    'function f(n) { return n && f(n - 1); }\nf(3); // a[0]',
    ['tree', 'stack', 'code'],
  ],
  ['two calls', 'function f(n) { return n; }\nf(f(1));', ['stack', 'code']],
  [
    'constructors',
    'class A { constructor() { this.x = 1; } }\nconst all = [new A(), new A(), new A()];',
    ['variables', 'stack', 'code'],
  ],
  [
    'callbacks',
    'const rows = Array.from({ length: 5 }, () => [0]);',
    ['variables', 'stack', 'code'],
  ],
  ['an array', 'const a = [2, 1];\na[0] = a[1];', ['variables', 'code']],
])('shows no empty panel for %s', (_, text, panels) => {
  expect(usualPanels(trace(text), [{ name: 'main.js', text }])).toEqual(panels);
});

it('does not cut a stack to one frame for the sake of a whole tree', () => {
  const wants = { variables: size(500, 470), stack: stackOf(6), tree: size(380, 370) };
  expect(placesOf(wants, size(920, 510)).stack.height).toBeGreaterThanOrEqual(2 * 55 + 30);
});

it('on a phone lets data have the room of the top frames only if there are at most three', () => {
  const variables = [size(340, 290), { ...size(340, 170), merit: 0.5 }];
  const pictureWith = (deepest) => onPhone({ variables, stack: stackOf(deepest) }).picture;
  expect([pictureWith(3), pictureWith(4)]).toEqual([290 + 30, 170 + 30]);
});

it('in a narrow embed shares the frame, and leaves the stack at least its top frame', () => {
  const embedded = (height) => {
    const wants = tiles({ variables: size(340, height), stack: stackOf(6) });
    return phonePlanFor(size(351, 756), wants, program(30, 30, 12), 13, true);
  };
  for (const { editor, output, stage, picture } of [100, 250, 440].map(embedded)) {
    expect(editor + output + stage + 236).toBeLessThanOrEqual(756 + 1);
    expect(stage - picture).toBeGreaterThanOrEqual(30 + 40);
  }
  expect(embedded(100).picture).toBe(100 + 30);
  expect(embedded(440).picture).toBeGreaterThan(0.7 * embedded(440).stage);
});
