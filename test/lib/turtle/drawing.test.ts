import { expect, test } from 'vitest';
import { blocksOf, partsOf } from '../../../src/components/views/drawing/blocks.ts';
import { hexOf } from '../../../src/lib/turtle/colours.ts';
import { followsTheme } from '../../../src/lib/turtle/drawing/follows-theme.ts';
import { frameOf } from '../../../src/lib/turtle/drawing/frame.ts';
import { markAt } from '../../../src/lib/turtle/drawing/mark-at.ts';
import { drawingFrom, drawn, marksAt } from './draw.ts';

const kinds = (marks) => marks.map(({ kind }) => kind).join(' ');
const END = Number.MAX_SAFE_INTEGER;

function square(turtle) {
  for (let side = 0; side < 4; side++) {
    turtle.forward(100);
    turtle.left(90);
  }
}

test("colours are Tk 8.6's", () => {
  const names = ['Green', 'light sea green', 'gray50', 'gray', 'red3', '#f80', '#123456789', 'blu'];
  expect(names.map(hexOf).join()).toBe('#008000,#20b2aa,#7f7f7f,#808080,#cd0000,#ff8800,#124578,');
});

test('a fill comes last, but lies under its outline', () => {
  const drawing = drawn((turtle) => turtle.fill(() => square(turtle)));
  expect(kinds(marksAt(drawing))).toBe('fill line line line line');
  expect(kinds(marksAt(drawing, drawing.marks[0].step - 1))).toBe('line line line line');
});

test('what is undone or cleared is gone, and is back at an earlier step', () => {
  const drawing = drawn((turtle) => {
    const other = new turtle.Turtle();
    other.dot();
    const stamp = turtle.stamp();
    turtle.forward(10);
    turtle.write('a');
    turtle.undo();
    turtle.clearstamp(stamp);
    turtle.clear();
    turtle.clearscreen();
  });
  const seen = Array.from({ length: 30 }, (_, step) => kinds(marksAt(drawing, step)));
  expect(seen.filter((each, step) => each !== seen[step - 1])).toEqual([
    ...['', 'dot', 'dot stamp', 'dot stamp line', 'dot stamp line text'],
    ...['dot stamp line', 'dot line', 'dot', ''],
  ]);
  seen.forEach((_, step) => {
    expect(drawing.countAt(step)).toBe(marksAt(drawing, step).length);
  });
});

test('an event that makes no sense is passed over', () => {
  const drawing = drawingFrom([
    'not JSON',
    '{"length":3}',
    '["line",0,0,1e999,0]',
    '["line",0,0,"1",0]',
    '["pen",0,"url(#a)","red",1,true]',
    '["paper","red;display:none"]',
    '["line",0,0,3,4]',
  ]);
  expect(drawing.marks).toMatchObject([{ points: [0, 0, 3, 4], colour: '#000000' }]);
  expect(drawing.paper.at(END)).toBeNull();
});

test('the frame holds the whole run, within the window or the world that was chosen', () => {
  const far = (turtle) => {
    turtle.hideturtle();
    turtle.goto(2000, 0);
    turtle.clear();
  };
  const whole = frameOf(drawn(far));
  expect(whole.left).toBeLessThan(0);
  expect(whole.left + whole.width).toBeGreaterThan(2000);
  const windowed = frameOf(drawn((turtle) => [turtle.setup(600, 400), far(turtle)]));
  expect(windowed.left + windowed.width).toBeCloseTo(310, -1.5);
  const world = frameOf(
    drawn((turtle) => [turtle.setup(420, 220), turtle.setworldcoordinates(0, 0, 1, 1)]),
  );
  expect([world.x(1) - world.x(0), world.y(0) - world.y(1)]).toEqual([400, 200]);
});

test.each([
  [['black'], true],
  [['red', 'seagreen'], true],
  [['black', 'orange'], false],
  [['navy'], false],
  [['red', 'white'], false],
])('a drawing in %j follows the theme: %s', (colours, follows) => {
  const drawing = drawn((turtle) => colours.map((colour) => turtle.dot(colour)));
  expect(followsTheme(drawing)).toBe(follows);
});

test('a click finds the nearest line, or else the fill that it is in', () => {
  const drawing = drawn((turtle) => turtle.fill(() => square(turtle)));
  const found = (x, y) =>
    drawing.marks.indexOf(markAt(drawing.marks, END, frameOf(drawing), { x, y: -y }, 8));
  expect([found(50, -4), found(96, 50), found(50, 50), found(150, 50)]).toEqual([1, 2, 0, -1]);
});

test('the blocks show what is on the paper, and an equal key means equal marks', () => {
  const drawing = drawn((turtle) => {
    for (let round = 0; round < 150; round++) {
      turtle.fill(() => square(turtle));
      if (round % 7 === 0) turtle.undo();
      if (round === 70) turtle.clear();
    }
  });
  const blocks = blocksOf(drawing.marks);
  const byKey = new Map();
  for (let step = 0; step < 1600; step += 13) {
    const parts = partsOf(blocks, { from: step % 300, to: END }, step);
    const shown = parts.map(({ key, marks }) => byKey.get(key) ?? byKey.set(key, marks()).get(key));
    const wanted = marksAt(drawing, step).filter((mark) => mark.step > step % 300);
    expect(shown.flat().map((mark) => mark.step)).toEqual(wanted.map((mark) => mark.step));
  }
});
