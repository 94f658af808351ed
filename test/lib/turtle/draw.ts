import { runCode } from '../../../src/lib/engines/node.ts';
import { Drawing } from '../../../src/lib/turtle/drawing/drawing.ts';
import { isOnPaper } from '../../../src/lib/turtle/drawing/marks.ts';
import createTurtle from '../../../src/lib/turtle/javascript-turtle.ts';

export function run(language, text, { others = {}, input = undefined } = {}) {
  const file = language === 'python' ? 'main.py' : 'main.js';
  const files = Object.entries({ [file]: text, ...others }).map(([name, text]) => ({ name, text }));
  return runCode({ language, files, entry: { file }, input });
}

export const asidesOf = (recording, kind) =>
  recording.asides.filter((aside) => aside.kind === kind).map(({ text }) => text);

/** Each event has a step of its own, from 1. */
export const drawingFrom = (events) =>
  new Drawing().catchUp(events.map((text, at) => ({ kind: 'drawing', text, step: at + 1, at: 0 })));

/** Drives the JavaScript turtle directly, with no sandbox. */
export function drawn(program) {
  const events = [];
  program(createTurtle((text) => events.push(text)));
  return drawingFrom(events);
}

export const marksAt = (drawing, step = Number.MAX_SAFE_INTEGER) =>
  drawing.marks.filter((mark) => isOnPaper(mark, step));
