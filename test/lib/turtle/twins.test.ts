import { expect, test } from 'vitest';
import { asidesOf, run } from './draw.ts';

/** Calls that read the same in both languages. */
const CALLS = `setup(500, 400); bgcolor("ivory"); shape("turtle"); color("navy", [0.5, 0.3, 0.1])
pensize(3); begin_fill(); fd(80); lt(100); circle(40); circle(-25, 130); circle(30, 200, 3)
end_fill(); up(); goto(-50, 20); down(); setx(10); sety(-40); seth(200); bk(15); dot(); dot("red")
colormode(255); dot(20, 10, 200, 30); write("a <b>", 1, "center", ["Courier", 14, "bold"])
shapesize(2, 3, 4); tilt(30); shearfactor(0.5); stamp(); ht(); rt(45); stamp(); st(); clearstamps(-1)
shapetransform(4, -1, 0, 2); resizemode("auto"); pensize(12); fd(5); undo(); undo(); home()
begin_fill(); fd(9); lt(90); fd(9); teleport(70, 70); fd(9); lt(90); fd(9); end_fill()
register_shape("kite", [[0, 9], [4, 0], [0, -12]]); shape("kite"); clone().fd(30)
radians(); lt(1); circle(20, 2); degrees(400); rt(50); degrees(); clear(); Turtle().bk(4)
mode("logo"); fd(10); rt(30); fd(10); seth(270); fd(5); reset(); mode("standard")
setworldcoordinates(-1, -2, 1, 2); lt(30); fd(0.001); clearscreen(); fd(1)`.split(/; |\n/);

const rounded = (text) =>
  JSON.parse(text, (_, value) => (typeof value === 'number' ? +value.toFixed(6) + 0 : value));

test('both turtles send the same drawing, and know the same place', async () => {
  const inPython = CALLS.map((call) => `turtle.${call}\nprint(turtle.pos(), turtle.heading())`);
  const inJavaScript = CALLS.map(
    (call) =>
      `${call.startsWith('Turtle') ? 'new ' : ''}turtle.${call};\nconsole.log(String(turtle.pos()), turtle.heading());`,
  );
  const [python, javascript] = await Promise.all([
    run('python', `import turtle\n${inPython.join('\n')}`),
    run('javascript', `const turtle = require('turtle');\n${inJavaScript.join('\n')}`),
  ]);
  expect([python.outcome, javascript.outcome]).toEqual([{ status: 'done' }, { status: 'done' }]);
  const events = asidesOf(python, 'drawing').map(rounded);
  expect(new Set(events.map(([name]) => name)).size).toBe(15);
  expect(asidesOf(javascript, 'drawing').map(rounded)).toEqual(events);
  const numbers = ({ output }) => output.match(/-?[\d.]+/g).map(rounded);
  expect(numbers(javascript)).toEqual(numbers(python));
});

test("JavaScript's has every name that Python's has", async () => {
  const python = await run('python', 'import turtle\nprint(*turtle.__all__)');
  const javascript = await run(
    'javascript',
    "console.log(Object.keys(require('turtle')).join(' '))",
  );
  const names = javascript.output.trim().split(' ');
  const missing = python.output
    .trim()
    .split(' ')
    .filter((name) => !names.includes(name));
  expect(missing).toEqual(['ScrolledCanvas', 'Terminator']);
  expect(names).toEqual(expect.arrayContaining(['penUp', 'beginFill', 'setHeading', 'goTo']));
});

test('a JavaScript turtle can be imported and subclassed, and makes no steps', async () => {
  const recording = await run(
    'javascript',
    `import { Turtle } from 'stackbook/turtle';
class Walker extends Turtle {
  x = 'mine';
}
const walker = new Walker();
walker.circle(10, 180);
console.log(walker.x, String(walker.pos()));
walker.forward('10');`,
  );
  expect(recording.output).toMatch(/^mine \(-?0.00,20.00\)\n$/);
  expect(recording.outcome.problem.message).toContain("a finite number, not the string '10'");
  expect(recording.outcome.problem.position.line).toBe(8);
  expect(recording.length).toBeLessThan(12);
});

test('a JavaScript turtle can be made without `new`, and extended', async () => {
  const { output } = await run(
    'javascript',
    `const { Turtle } = require('turtle');
    class Walker extends Turtle { walk() { this.forward(5); } }
    const plain = Turtle('turtle'), walker = new Walker();
    plain.forward(10);
    walker.walk();
    console.log(plain.xcor(), plain.shape(), walker.xcor(), plain instanceof Turtle, walker instanceof Turtle);`,
  );
  expect(output).toBe('10 turtle 5 true true\n');
});
