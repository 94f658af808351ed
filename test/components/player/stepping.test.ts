import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findBreakpoint } from '../../../src/components/player/breakpoints.ts';
import { stepOut, stepOver } from '../../../src/components/player/debug-steps.ts';
import { findLandmark } from '../../../src/components/player/landmark.ts';
import { landmarkAt } from '../../../src/components/player/landmark-at.ts';
import { createStepper } from '../../../src/components/player/stepper.ts';
import { loadProgram } from '../../../src/lib/puzzles/load-program.ts';
import { listingOf } from '../../../src/lib/puzzles/program.ts';
import { record } from '../../../src/lib/trace/record.ts';
import { trace } from '../../lib/trace/run-natively.ts';

async function run(id, input) {
  const program = await loadProgram(id);
  const recording = record(program.traced, { name: program.entry, args: program.args(input) });
  const story = program.interpret(recording, program.bindings);
  const stepper = createStepper(recording, (file) => file === listingOf(id), story);
  return { recording, story, stepper };
}

const hanoi = await run('hanoi/recursive', { discs: 3 });
const arrows = await run('arrows/stack', { down: 2, up: 2 });

function walk(from, to, move) {
  const steps = [from];
  while (steps.at(-1) !== to && steps.length < 9999) steps.push(move(steps.at(-1)));
  return steps;
}

describe('stepping', () => {
  it.each(['line', 'call', 'move'])('by %s meets the same steps in both directions', (size) => {
    for (const { stepper } of [hanoi, arrows]) {
      const forward = walk(0, stepper.last, (step) => stepper.next(step, size));
      const back = walk(stepper.last, 0, (step) => stepper.previous(step, size));
      expect(back.reverse()).toEqual(forward);
    }
  });

  it('passes over a helper, and accounts for each step passed over once', () => {
    const { recording, stepper } = hanoi;
    const steps = walk(0, stepper.last, (step) => stepper.next(step, 'line'));
    const files = new Set(steps.map((step) => recording.positionAt(step).file));
    expect([...files]).toEqual(['hanoi/solvers/recursive.ts']);
    expect(steps.slice(1).map(stepper.since)).toEqual(steps.slice(0, -1).map((step) => step + 1));
  });

  it('stops at each move that a search takes back', () => {
    const { stepper, story } = arrows;
    const steps = walk(0, stepper.last, (step) => stepper.next(step, 'move'));
    const sizes = steps.map((step) => story.containerAt(step)?.to ?? 0);
    // 15 pushes leave 9 frames, so 6 were popped.
    expect(sizes.filter((size, index) => size < sizes[index - 1])).toHaveLength(6);
  });

  it('takes three discs in seven moves, and then ends', () => {
    const { stepper } = hanoi;
    expect(walk(0, stepper.last, (step) => stepper.next(step, 'move'))).toHaveLength(1 + 7 + 1);
  });
});

describe('landmarks', () => {
  it('name every step, and find it again', () => {
    for (const { recording, story } of [hanoi, arrows]) {
      for (let step = 0; step < recording.length; step++) {
        expect(findLandmark(landmarkAt(step, recording, story), recording, story)).toBe(step);
      }
    }
  });

  it('find a move, a call and the deepest point', () => {
    const { recording, story } = hanoi;
    const find = (landmark) => findLandmark(landmark, recording, story);
    expect(story.boardAt(find('move 4')).pegs).toEqual([[], [2, 1], [3]]);
    expect(recording.at(find('call moveTower 2')).frame(2).variables[0].value).toBe(2);
    expect(recording.at(find('deepest')).depth).toBe(5);
    expect(find('return moveTower -1')).toBe(find('return moveTower') - 1);
  });

  it.each(['move 8', 'move 0', 'dead-end', 'call nobody', 'move four', '', 'outside'])(
    'find nothing for "%s"',
    (landmark) => expect(findLandmark(landmark, hanoi.recording, hanoi.story)).toBeNull(),
  );

  it('give a step of the run or nothing, whatever the text', () => {
    const word = fc.oneof(
      fc.constantFrom('move', 'call', 'return', 'deepest', 'end', 'constructor', '+99999', '-5'),
      fc.nat(20).map(String),
      fc.string(),
    );
    const property = fc.property(fc.array(word, { maxLength: 4 }), (words) => {
      const step = findLandmark(words.join(' '), hanoi.recording, hanoi.story);
      return step === null || (Number.isInteger(step) && step >= 0 && step <= hanoi.stepper.last);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe('debugging', () => {
  const recording = trace(`function double(n) {
  const twice = n * 2;
  return twice;
}
function main() {
  const a = double(1) + double(2);
  const b = double(a);
  return b;
}
main();`);
  const onLine = (line) => (position) => position.line === line;
  const firstAt = (line) => findBreakpoint(recording, 0, 1, onLine(line));

  it('steps over every call on a line', () => {
    expect(stepOver(recording, firstAt(6))).toBe(firstAt(7));
  });

  it('steps out to the result, and then to the caller', () => {
    const result = stepOut(recording, firstAt(2));
    expect(recording.at(result)).toMatchObject({ kind: 'return', result: 2 });
    expect(stepOut(recording, result)).toBe(firstAt(7));
  });

  it('stops at a breakpoint once a visit, both ways', () => {
    const next = (step) => findBreakpoint(recording, step, 1, onLine(3));
    const visits = walk(firstAt(3), null, next).slice(0, -1);
    expect(visits.map((step) => recording.at(step).frame(1).variables[0].value)).toEqual([1, 2, 6]);
    expect(findBreakpoint(recording, visits[2], -1, onLine(3))).toBe(visits[1]);
  });
});
