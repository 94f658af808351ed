import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { drawingOf } from '../../../src/lib/turtle/drawing/drawing.ts';
import { lastOf, shown } from '../python/run-python.ts';
import { asidesOf, marksAt, run } from './draw.ts';

const python = (text, options) => run('python', text, options);
const beside = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');

test('the tour prints what it does with the real turtle', async () => {
  const { output, outcome } = await python(beside('tour.py'));
  expect(output).toBe(beside('tour.out'));
  expect(outcome).toEqual({ status: 'done' });
});

test('its insides make no steps, and a stroke appears at the step after its line', async () => {
  const recording = await python('import turtle\nturtle.circle(50)\nturtle.fd(5)\nturtle.done()');
  expect([recording.length, recording.callCount]).toEqual([5, 0]);
  const drawing = drawingOf(recording.asides);
  expect([0, 1, 2, 3, 4].map((step) => marksAt(drawing, step).length)).toEqual([0, 0, 1, 2, 2]);
});

test('a turtle is shown by its place at each step, and a subclass by its own fields', async () => {
  const recording = await python(`from turtle import Turtle
t = Turtle()
t.left(90)
t.forward(20)
class Ball(Turtle):
    def __init__(self):
        super().__init__()
        self.pace = 3
ball = Ball()`);
  expect(shown(recording.at(2)).t).toBe('Turtle(0, 0, 0°)');
  expect(shown(lastOf(recording))).toMatchObject({ t: 'Turtle(0, 20, 90°)', ball: 'Ball(pace=3)' });
});

test('an error names the line that called the turtle', async () => {
  const { outcome } = await python('import turtle\n\nturtle.color("blu")');
  expect(outcome.problem.message).toBe('turtle.TurtleGraphicsError: bad color string: blu');
  expect(outcome.problem.position.line).toBe(3);
});

test('the dialogs read standard input, and wait for more while it is open', async () => {
  const text = `import turtle
print(turtle.textinput("Name", "Who?"), turtle.numinput("Sides", "How many?", 5, 3, 9))
print(turtle.numinput("Sides", "Again?", 5))`;
  const whole = await python(text, { input: { text: 'Ada\nmany\n12\n4\n' } });
  expect(whole.output).toBe('Ada 4.0\nNone\n');
  const waiting = await python(text, { input: { text: 'Ada\n', isOpen: true } });
  expect(waiting.outcome.limit).toBe('input');
  expect(asidesOf(waiting, 'question')).toEqual(['Who?', 'How many?']);
});

test('bindings do nothing, and one note says so', async () => {
  const recording = await python(
    'from turtle import *\nonkey(print, "Up")\nontimer(print, 1)\nlisten()\nmainloop()',
  );
  expect([recording.outcome.status, recording.output]).toEqual(['done', '']);
  expect(asidesOf(recording, 'note')).toEqual([expect.stringContaining('`onkey` is never called')]);
});

test("a neighbour's own turtle.py wins", async () => {
  const others = { 'turtle.py': 'legs = 4' };
  expect((await python('import turtle\nprint(turtle.legs)', { others })).output).toBe('4\n');
});

test('past the limit the program goes on, and a note says that nothing more is drawn', async () => {
  const recording = await python(`import turtle
for _ in range(60):
    turtle.write("x" * 1_000_000)
turtle.fd(10)
print(turtle.xcor())`);
  expect([recording.outcome.status, recording.output]).toEqual(['done', '10.0\n']);
  expect(asidesOf(recording, 'note')).toEqual([expect.stringContaining('limit of 500,000')]);
  expect(marksAt(drawingOf(recording.asides))).toHaveLength(49);
});
