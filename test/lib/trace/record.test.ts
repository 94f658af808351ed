import { describe, expect, test } from 'vitest';
import sources from '../../../src/lib/puzzles/hanoi/solvers/recursive.ts?sources';
import hanoi from '../../../src/lib/puzzles/hanoi/solvers/recursive.ts?traced';
import { GrowingRecording } from '../../../src/lib/trace/growing-recording.ts';
import { record } from '../../../src/lib/trace/record.ts';
import { recordChunks } from '../../../src/lib/trace/record-chunks.ts';
import { toPlain } from '../../../src/lib/trace/to-plain.ts';
import { compile, stepsOf, trace, variable } from './run-natively.ts';

const tower = (discs) => Array.from({ length: discs }, (_, i) => discs - i);
const solve = (discs, limits) => ({ name: 'solve', args: [[tower(discs), [], []]], limits });
const pegsAt = (snapshot) => toPlain(snapshot, snapshot.frame(0).variables[0].value);
const last = (recording) => recording.at(recording.length - 1);
const finalValue = (recording, name) =>
  toPlain(last(recording), variable(last(recording), name).value);
const outline = (recording) => stepsOf(recording).map((s) => `${s.kind} ${s.position.line}`);

describe('our own solvers', () => {
  test('start at the call of the entry, and leave the caller’s arguments alone', () => {
    const options = solve(3);
    const recording = record(hanoi, options);
    expect(recording.at(0).kind).toBe('call');
    expect(recording.at(0).position.file).toBe(sources[0].name);
    expect(pegsAt(recording.at(0))).toEqual([[3, 2, 1], [], []]);
    expect(pegsAt(recording.at(recording.length - 2))).toEqual([[], [], [3, 2, 1]]);
    expect(options.args).toEqual([[[3, 2, 1], [], []]]);
  });

  test('17 discs record whole, in at most 32 bytes a step', () => {
    const recording = record(hanoi, solve(17));
    expect(recording.outcome).toEqual({ status: 'done' });
    expect(recording.callCount).toBe(1 + (2 ** 18 - 1) + (2 ** 17 - 1));
    expect(pegsAt(recording.at(recording.length - 2))).toEqual([[], [], tower(17)]);
    expect(recording.byteLength / recording.length).toBeLessThan(32);
  });

  test('a limit is a result, with the trace so far', () => {
    const cut = record(hanoi, solve(10, { steps: 500 }));
    expect(cut).toMatchObject({ length: 500, outcome: { limit: 'steps', problem: { step: 499 } } });
    const deep = record(hanoi, solve(10, { frames: 5 }));
    expect(deep.outcome.limit).toBe('frames');
    expect(last(deep).depth).toBe(5);
  });

  test('the frame limit comes before the end of the host’s stack', () => {
    const recording = trace('const f = (n) => [n].map((m) => f(m + 1)); f(0);');
    expect(last(recording).depth).toBe(1000);
  });

  test('the top level runs afresh each time', () => {
    const program = compile('let runs = 0; export function count() { return ++runs; }');
    record(program, { name: 'count' });
    expect(last(record(program, { name: 'count' })).result).toBe(1);
  });

  test('a growing recording reads the same as a finished one', () => {
    const whole = record(hanoi, solve(12));
    const growing = new GrowingRecording('typescript');
    const seen = [];
    recordChunks(hanoi, solve(12), (chunk) => {
      growing.append(chunk);
      const step = growing.length - 2;
      if (step >= 0) seen.push([step, growing.at(step), pegsAt(growing.at(step))]);
    });
    expect(seen.length).toBeGreaterThan(5);
    for (const [step, snapshot, pegs] of seen) {
      expect(pegs).toEqual(pegsAt(whole.at(step)));
      expect(pegsAt(snapshot)).toEqual(pegs);
    }
  });
});

describe('steps', () => {
  test('a call, its statements and its return', () => {
    const recording = trace('function f(n) {\nif (n) return 1;\n}\nf(1);\nf(0);');
    expect(outline(recording).join(', ')).toBe(
      'statement 4, call 1, statement 2, return 2, statement 5, call 1, statement 2, return 3, end 5',
    );
  });

  test.each(['for (let i = 0; i < 2; i++)', 'for (const i of [0, 1])', 'for (const i in [0, 1])'])(
    'the head of `%s` counts each time round',
    (head) => {
      const lines = stepsOf(trace(`${head}\ncontinue;`)).map((s) => s.position.line);
      expect(lines).toEqual([1, 2, 1, 2, 1, 2]);
    },
  );

  test('an error stands at the step that threw, even through a finally', () => {
    const recording = trace('function f() {\ntry {\nnull.x;\n} finally {\nlet y;\n}\n}\nf();');
    expect(recording.outcome.problem.position.line).toBe(3);
    expect(recording.call(0).threw).toBe(true);
    expect(last(recording)).toMatchObject({ kind: 'throw', depth: 0 });
  });

  test('a generator leaves the stack at each yield, and keeps its variables', () => {
    const recording = trace(`function* down(n) { if (n) { yield n; yield* down(n - 1); } }
      const all = [...down(2)];`);
    const yields = stepsOf(recording).filter((s) => s.kind === 'return' && s.result !== undefined);
    expect(yields.map((s) => [s.depth, variable(s, 'n').value, s.result])).toEqual([
      [1, 2, 2],
      [2, 1, 1],
      [1, 2, 1],
    ]);
    expect(last(recording).depth).toBe(0);
  });
});

describe('the tree of calls', () => {
  const recording = trace(
    'const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2)); fib(3); fib(1);',
  );
  const shape = (id) => [
    ...recording.call(id).args,
    recording.call(id).result,
    ...recording.children(id).map(shape),
  ];

  test('holds arguments, results and children', () => {
    expect(recording.children(null).map(shape)).toEqual([
      [3, 2, [2, 1, [1, 1], [0, 0]], [1, 1]],
      [1, 1],
    ]);
    expect(recording.call(2)).toMatchObject({ name: 'fib', parent: 1, level: 2 });
  });

  test('counts calls and depth up to a step', () => {
    const { startStep } = recording.call(1);
    expect([recording.callsBy(startStep), recording.deepestBy(startStep)]).toEqual([2, 2]);
    expect(recording.deepestBy(recording.length - 1)).toBe(3);
  });
});

describe('variables', () => {
  test('show only in their own block, the inner hiding the outer', () => {
    const steps = stepsOf(trace('let x = 1;\n{\nlet x = 2, y = 3;\nx;\n}\nx;'));
    const shown = steps.map((s) => s.globals.map((v) => `${v.name}=${v.value}`).join());
    expect(shown).toEqual(['', 'x=1', 'x=2,y=3', 'x=1', 'x=1']);
  });

  test('a closure shows what it captured, after its maker has returned', () => {
    const recording = trace(
      'const make = (n) => () => () => ++n; const a = make(5)(); make(9); a();',
    );
    const { captured } = recording.at(recording.length - 2).frame(0);
    expect(captured.map((v) => [v.name, v.value])).toEqual([['n', 6]]);
  });

  test('a closure from an earlier round does not change this round’s variable', () => {
    const recording = trace(`const bumps = [];
      for (let i = 0; i < 2; i++) { let n = 0; bumps.push(() => n++); bumps[0]();
      n; }`);
    const seen = stepsOf(recording).filter((s) => s.kind === 'statement' && s.position.line === 3);
    expect(seen.map((s) => variable(s, 'n').value)).toEqual([1, 0]);
  });

  test('private and inherited fields are drawn', () => {
    const recording = trace(`class A { #n = 1; a = 2; constructor() { this.#n++; } }
      class B extends A { b = 3; } const b = new B();`);
    expect(finalValue(recording, 'b')).toEqual({ '#n': 2, a: 2, b: 3 });
  });
});

describe('changes and reads', () => {
  test.each([
    ['push(7)', { kind: 'add', place: { key: 50_000 }, after: 7 }],
    ['pop()', { kind: 'remove', place: { key: 49_999 }, before: 0 }],
    ['shift()', { kind: 'remove', place: { key: 0 }, before: 0 }],
    ['unshift(7)', { kind: 'add', place: { key: 0 }, after: 7 }],
  ])('%s on a long array is one change', (call, change) => {
    expect(last(trace(`const a = Array(50000).fill(0); a.${call};`)).changes).toMatchObject([
      change,
    ]);
  });

  test('a read past the end is seen', () => {
    const { reads } = last(trace('const a = [1]; a[0] + a[1] + a?.[-1];'));
    expect(reads.map((read) => [read.index, read.inBounds])).toEqual([
      [0, true],
      [1, false],
      [-1, false],
    ]);
  });

  test('a place knows when it last changed', () => {
    const recording = trace('const a = [1, 2];\nlet n = 0;\na[1] = 5;\nn++;\na.shift();\nn;');
    const { ref } = variable(last(recording), 'a').value;
    expect(recording.lastChange({ kind: 'cell', object: ref, key: 0 }, 6)).toBe(3);
    expect(recording.lastChange({ kind: 'cell', object: ref, key: 0 }, 4)).toBe(null);
    expect(recording.lastChange(variable(last(recording), 'n').place, 6)).toBe(4);
    expect([...recording.stepsChanging({ ref })]).toEqual([3, 5]);
  });

  test.each([
    'Array.prototype.push.call(a, 2)',
    'const add = a.push.bind(a); add(2)',
    'const { assign } = Object; assign(a, [1, 2])',
    'a["pu" + "sh"](2)',
    'Reflect.set(a, 1, 2)',
    '({ a })?.a.push(2)',
    'for (a[1] of [2]);',
  ])('follows `%s`', (code) => {
    expect(finalValue(trace(`const a = [1]; ${code}`), 'a')).toEqual([1, 2]);
  });

  test('a chain of 20,000 objects is met without recursion', () => {
    const recording = trace(`const list = JSON.parse('['.repeat(20000) + ']'.repeat(20000));`);
    let depth = 0;
    for (let list = finalValue(recording, 'list'); list; list = list[0]) depth++;
    expect(depth).toBe(20_000);
  });
});
