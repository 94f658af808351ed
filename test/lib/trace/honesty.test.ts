import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/lib/common/random.ts';
import { record } from '../../../src/lib/trace/record.ts';
import { isRef } from '../../../src/lib/trace/values.ts';
import { run } from '../sandbox/run.ts';
import { programs } from './generated-programs.ts';
import { compile } from './run-natively.ts';

const MOST_LOOKS = 400;

/** Writes values out whole. An object met again is written as its number, so sharing shows. */
function writer(open) {
  const seen = new Map();
  return function write(value) {
    const object = open(value);
    if (!object) return Object.is(value, -0) ? '-0' : `${typeof value} ${value}`;
    if (seen.has(object.id)) return `#${seen.get(object.id)}`;
    seen.set(object.id, seen.size);
    return `${object.type}(${object.entries.map(([k, v]) => `${write(k)}: ${write(v)}`)})`;
  };
}

const liveWriter = () =>
  writer((value) => {
    if (typeof value !== 'object' || value === null) return null;
    const entries = value.constructor === Object ? Object.entries(value) : [...value.entries()];
    return { id: value, type: value.constructor.name, entries };
  });

const recordedWriter = (snapshot) =>
  writer((value) => {
    if (!isRef(value)) return null;
    const object = snapshot.object(value);
    const entries = object.entries().map(({ key }) => [key, object.get(key)]);
    return { id: object.id, type: object.typeName, entries };
  });

function describe(line, scopes, write) {
  const sorted = (scope) => Object.entries(scope).sort(([a], [b]) => a.localeCompare(b));
  return {
    line,
    scopes: scopes.map((scope) => sorted(scope).map(([name, v]) => `${name} = ${write(v)}`)),
  };
}

/** The naive recorder: it runs the program untraced, and copies everything at every statement. */
function runNaively({ watched }) {
  const looks = [];
  const frames = [];
  let output = '';
  const hooks = {
    enter: () => frames.push(null),
    leave: () => frames.pop(),
    look(line, globals, locals) {
      fc.pre(looks.length < MOST_LOOKS);
      frames[frames.length - 1] = locals;
      looks.push(describe(line, [globals, ...frames.map((frame) => frame())], liveWriter()));
    },
    console: {
      log: (...values) =>
        (output += `${values.map((v) => (Object.is(v, -0) ? '-0' : v)).join(' ')}\n`),
    },
  };
  const main = new Function(...Object.keys(hooks), `'use strict';${watched};return main`);
  let result;
  try {
    result = liveWriter()(main(...Object.values(hooks))());
  } catch (error) {
    result = error?.name ?? String(error);
  }
  fc.pre(looks.length < MOST_LOOKS);
  return { looks, output, result };
}

function check(program, expected, recording) {
  const last = recording.at(recording.length - 1);
  const { problem } = recording.outcome;
  const result = problem ? problem.message.split(':')[0] : recordedWriter(last)(last.result);
  expect({ result, output: last.output }).toEqual({
    result: expected.result,
    output: expected.output,
  });

  const steps = Array.from({ length: recording.length }, (_, step) => step).filter(
    (step) =>
      recording.kindAt(step) === 'statement' &&
      program.simpleLines.has(recording.positionAt(step).line) &&
      // Before a `finally`, a throw is shown by a second step on its line.
      !(step > 0 && isRepeat(recording, step)),
  );
  const looks = [];
  for (const index of seededRandom(steps.length).shuffled([...steps.keys()])) {
    const snapshot = recording.at(steps[index]);
    const byName = (variables) => Object.fromEntries(variables.map((v) => [v.name, v.value]));
    const globals = snapshot.globals.filter(({ name }) => program.globals.includes(name));
    const frames = Array.from(
      { length: snapshot.depth - 1 },
      (_, i) => snapshot.frame(i + 1).variables,
    );
    looks[index] = describe(
      snapshot.position.line,
      [globals, ...frames].map(byName),
      recordedWriter(snapshot),
    );
  }
  expect(looks).toEqual(expected.looks);
}

/** Whether a frame's previous step of its own was on the same line. */
function isRepeat(recording, step) {
  let before = step - 1;
  while (recording.callAt(before) !== recording.callAt(step)) before--;
  return recording.positionAt(before).line === recording.positionAt(step).line;
}

test('at every step, in any order, a recording equals the naive recorder’s deep copy', () => {
  const property = fc.property(programs, (program) => {
    const expected = runNaively(program);
    const makeConsole = (print) => ({
      log: (x, type) => print(`${Object.is(x, -0) ? '-0' : x} ${type}\n`),
    });
    check(program, expected, record(compile(program.plain), { name: 'main', makeConsole }));
  });
  fc.assert(property, { seed: 1, numRuns: 80 });
});

test('and so does a recording from the sandbox', async () => {
  const property = fc.asyncProperty(programs, async (program) => {
    check(program, runNaively(program), await run(program.plain, { name: 'main' }));
  });
  await fc.assert(property, { seed: 2, numRuns: 12 });
});
