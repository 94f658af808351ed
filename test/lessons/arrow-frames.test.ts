// The marks on the small boards, held against the calls that the search really made.
import { describe, expect, it } from 'vitest';
import { figureOf, runFigure } from './run-figure.ts';

const STACK = { program: 'arrows/stack', input: { down: 2, up: 2 } };
const RECURSIVE = { ...STACK, program: 'arrows/recursive' };
const MARKS = { untried: '-', trying: 'o', tried: 'x' };

/** Each frame's position and marks at a step, from the bottom up. */
function framesAt({ recording, story }, step) {
  const snapshot = recording.at(step);
  const container = story.containerAt(step);
  const sketches = container
    ? snapshot
        .object(container.array)
        .entries()
        .map(({ value }, item) => {
          const cells =
            snapshot.object(value).shape === 'array' ? value : snapshot.object(value).get('cells');
          return story.sketchOf(step, cells, { item });
        })
    : Array.from({ length: snapshot.depth }, (_, level) => {
        const { call, variables } = snapshot.frame(level);
        return story.sketchOf(step, variables[0].value, { call });
      });
  return sketches.map(({ text, board }) =>
    `${text} ${board.kinds.map((kind) => MARKS[kind]).join('')}`.trim(),
  );
}

/** The first step back in the search after its first dead end. */
const afterBackingOut = ({ story }) => story.stepsOf('back-out')[0];

describe.each(['typescript', 'python'])('in %s', (language) => {
  it.each([STACK, RECURSIVE])('$program crosses off what has failed', async (figure) => {
    const run = await runFigure(figure, language);
    expect(framesAt(run, run.story.stepsOf('move')[0])).toEqual(['↓↓·↑↑ xo--', '↓·↓↑↑ ----']);
    expect(framesAt(run, run.story.stepsOf('dead-end')[0])).toEqual([
      '↓↓·↑↑ xo--',
      '↓·↓↑↑ xo--',
      '·↓↓↑↑ xxxx',
    ]);
    expect(framesAt(run, afterBackingOut(run))).toEqual(['↓↓·↑↑ xo--', '↓·↓↑↑ xx--']);
    expect(framesAt(run, run.story.stepsOf('move')[2]).slice(1)).toEqual([
      '↓·↓↑↑ xxxo',
      '↓↑↓·↑ ----',
    ]);
  });

  it('follows an edit that tries the kinds backwards, whatever `next` says', async () => {
    const run = await runFigure(STACK, language, [
      ['kind = top.next', 'kind = 3 - top.next'],
      ['top.next = kind + 1', 'top.next += 1'],
    ]);
    expect(framesAt(run, afterBackingOut(run))).toEqual(['↓↓·↑↑ --ox', '↓↓↑·↑ --xx']);
  });

  it('does not cross off a kind that an edit never looks at', async () => {
    const run = await runFigure(STACK, language, [['top.next = kind + 1', 'top.next = kind + 2']]);
    expect(framesAt(run, run.story.stepsOf('move')[0])[0]).toBe('↓↓·↑↑ x-o-');
  });

  it('leaves the winning moves uncrossed as the answer is handed back', async () => {
    const run = await runFigure(RECURSIVE, language);
    expect(framesAt(run, run.recording.call(0).endStep)).toEqual(['↓↓·↑↑ xo--']);
  });

  it('gives no marks to the frames of the search that forgets', async () => {
    const run = await runFigure(figureOf('arrows-stack', 'forgetful'), language);
    expect(framesAt(run, run.story.stepsOf('pop')[0])).toEqual(['↓↓·↑↑', '↓·↓↑↑']);
  });

  it('leaves the numbers to a program that is no search', async () => {
    const { recording, story } = await runFigure({ program: 'arrows/first-move' }, language);
    const { id, startStep, args } = recording.call(0);
    expect(story.sketchOf(startStep, args[0], { call: id })).toBeNull();
  });
});
