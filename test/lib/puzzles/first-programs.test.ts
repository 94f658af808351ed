import { expect, test } from 'vitest';
import { storyOf } from './stories.ts';

// What the lessons on arrays say of their programs, and of the edits that they invite.

async function endOf(id, input, edit?) {
  const { story, recording } = await storyOf(id, input, edit);
  const moves = story.stepsOf('move').length;
  return {
    ...story.boardAt(recording.length - 1),
    moves,
    illegal: story.stepsOf('illegal').length,
  };
}

test('the first legal move wins with one arrow a side, and not with two', async () => {
  expect(await endOf('arrows/first-move', { down: 1 })).toMatchObject({ cells: [-1, 0, 1] });
  expect(await endOf('arrows/first-move', { down: 2 })).toMatchObject({
    cells: [0, 1, 1, -1, -1],
    moves: 2,
  });
});

test('trying jumps first gets further, and is still stuck', async () => {
  const jumpsFirst = (text) => text.replace('[-2, -1, 1, 2]', '[-2, 2, -1, 1]');
  expect(await endOf('arrows/first-move', { down: 2 }, jumpsFirst)).toMatchObject({
    cells: [-1, 0, 1, 1, -1],
    moves: 5,
  });
});

test.each([1, 2, 3, 4, 5])(
  'taking turns moves %i discs to C if odd, and to B if even',
  async (discs) => {
    const { pegs, moves, illegal } = await endOf('hanoi/take-turns', { discs });
    expect([pegs[discs % 2 ? 2 : 1].length, moves, illegal]).toEqual([discs, 2 ** discs - 1, 0]);
  },
);

test('with its first two pairs exchanged, it brings four discs to C', async () => {
  const exchanged = (text) => text.replace(/table, 0, ([12])/g, (_, peg) => `table, 0, ${3 - peg}`);
  expect(await endOf('hanoi/take-turns', { discs: 4 }, exchanged)).toMatchObject({
    pegs: [[], [], [4, 3, 2, 1]],
    illegal: 0,
  });
});
