import { describe, expect, it } from 'vitest';
import { findBreakpoint, positionOf } from '../../../src/components/player/breakpoints.ts';
import { followLines } from '../../../src/components/player/follow-lines.ts';
import { changeFinder } from '../../../src/components/player/last-change.ts';
import { playOn } from '../../../src/components/player/use-playback.ts';
import { runPython } from '../../../src/lib/python/node.ts';
import { trace } from '../../lib/trace/run-natively.ts';

describe('a breakpoint', () => {
  const lines = ['let total = 0;', 'for (const n of list) {', '  total += n;', '}', 'show(total);'];
  const [first, head, body, close, last] = lines;
  const file = { name: 'cell 1', text: lines.join('\n') };
  const lineIn = (...edited) =>
    positionOf({ file, line: 3 }, [{ name: 'cell 1', text: edited.join('\n') }], followLines)?.line;

  it('follows its line when lines are added or removed above it', () => {
    expect(lineIn('// Adds.', '', ...lines)).toBe(5);
    expect(lineIn(head, body, close)).toBe(2);
  });

  it('follows a line that is indented, partly rewritten or moved', () => {
    expect(lineIn(first, head, '  if (n > 0) {', `  ${body}`, '  }', close, last)).toBe(4);
    expect(lineIn('// Adds.', first, head, '  total += 2 * n;', close, last)).toBe(4);
    expect(lineIn(first, head, close, last, body)).toBe(5);
  });

  it('is on no line while its own is gone', () => {
    expect(lineIn(first, head, close, last)).toBeUndefined();
    expect(lineIn('print(1);', 'print(2);', 'print(3);')).toBeUndefined();
  });

  it('stays on the same one of two equal lines', () => {
    const twice = { name: 'a', text: 'up();\ngo();\ndown();\ngo();' };
    const edited = { name: 'a', text: `start();\n${twice.text}\nstop();` };
    expect(positionOf({ file: twice, line: 4 }, [edited], followLines).line).toBe(5);
  });

  it('goes with a cell that has another number now', () => {
    const files = [
      { name: 'cell 1', text: 'const list = [];' },
      { ...file, name: 'cell 2' },
    ];
    expect(positionOf({ file, line: 3 }, files)).toEqual({ file: 'cell 2', line: 3 });
  });

  it.each([1, 10])('pauses playing that goes %i long strides at a time', (count) => {
    const recording = trace('let a = 0;\na = 1;\na = 2;\na = 3;\na = 4;\na = 5;');
    const last = recording.length - 1;
    const track = {
      step: 0,
      last,
      next: (step) => Math.min(last, step + 4),
      pauseWithin: (from, to) => findBreakpoint(recording, from, 1, ({ line }) => line === 3, to),
    };
    const { step, stops } = playOn(track, count);
    expect([recording.positionAt(step).line, stops]).toEqual([3, true]);
  });
});

describe('the last change of a value', () => {
  /** What changed in a top-level variable, latest first, each with the line that did it. */
  function history(recording, name) {
    const last = recording.length - 1;
    const { place } = recording.at(last).globals.find((variable) => variable.name === name);
    const find = changeFinder(recording);
    const told = [];
    for (let { found } = find(place, name, last); found; ) {
      const { line } = recording.positionAt(found.step - 1);
      told.push(`${line}: ${found.changes.at(-1).kind} ${found.name}`);
      ({ found } = find(place, name, found.step - 1));
    }
    return told;
  }

  it('takes in each push, write and pop of a list, and none of another', () => {
    const recording = trace(
      'const a = [1];\nconst b = [];\na.push(2);\na[0] = 5;\na.pop();\nb.push(1);',
    );
    expect(history(recording, 'a')).toEqual([
      '5: remove a[1]',
      '4: set a[0]',
      '3: add a[1]',
      '1: add a',
    ]);
  });

  it('takes in a write to a row through a second name, even in a ring', () => {
    const recording = trace(
      'const grid = [[0], [0]];\ngrid.push(grid);\nconst row = grid[1];\nrow[0] = 7;',
    );
    expect(history(recording, 'grid')[0]).toBe('4: set grid[1][0]');
  });

  it('takes in the writes to a Python dict, and to a list inside it', async () => {
    const text = 'd = {}\nd[1] = []\nd[2] = 5\nd[1].append(3)\nx = 0\n';
    const recording = await runPython({
      language: 'python',
      files: [{ name: 'main.py', text }],
      entry: { file: 'main.py' },
    });
    expect(history(recording, 'd')).toEqual([
      '4: add d[1][0]',
      '3: add d[2]',
      '2: add d[1]',
      '1: add d',
    ]);
  });

  it('says when a value is too large to search throughout', () => {
    const recording = trace('const a = new Array(6000).fill(0);\nconst b = [0];');
    const last = recording.length - 1;
    const find = changeFinder(recording);
    const { globals } = recording.at(last);
    expect(globals.map(({ place, name }) => find(place, name, last).isPartial)).toEqual([
      true,
      false,
    ]);
  });
});
