import { BLANK, startCells } from '../../../puzzles/arrows/rules.ts';
import { counterExample, drawUntil, type RunReader, wholeNumbers } from '../../authoring.ts';

/** TypeScript carries on after such a read, and Python stops at it. */
function firstOutside({ recording }: RunReader): number | undefined {
  const steps = Array.from({ length: recording.length }, (_, step) => step);
  const read = steps.find((step) => recording.at(step).reads.some(({ inBounds }) => !inBounds));
  return read ?? (recording.outcome?.status === 'error' ? recording.length - 1 : undefined);
}

export default counterExample<number[]>('Make it read past the end', ({ random }) => {
  const [down, up] = [random.int(2, 4), random.int(2, 4)];
  const start = startCells(down, up);
  const drawn = (suits: (cells: number[]) => boolean): number[] =>
    drawUntil(() => random.shuffled(start), suits);
  const isPosition = (cells: number[]): boolean => `${cells.toSorted()}` === `${start.toSorted()}`;

  return {
    prompt: `\`canJumpUp\` has the same fault, but better hidden. Give a position with ${down} down arrows (1),
      ${up} up arrows (-1) and one blank (0), in any order, that makes it read outside \`cells\`.`,
    input: wholeNumbers('The cells, from index 0', start.length + 4),
    program: (cells) => ({
      source: {
        typescript: `
          function canJumpUp(cells, blank) {
            if (blank + 1 >= cells.length) return false;
            if (cells[blank + 1] !== 1) return false;
            return cells[blank + 2] === -1;
          }`,
        python: `
          def can_jump_up(cells, blank):
              if blank + 1 >= len(cells): return False
              if cells[blank + 1] != 1: return False
              return cells[blank + 2] == -1`,
      },
      entry: 'canJumpUp',
      args: [cells, cells.indexOf(BLANK)],
    }),
    step: (run) => firstOutside(run) ?? run.lastStep,
    hints: [
      'Which read has no guard? Your position must get past both tests above it.',
      '`blank + 1` must be inside the array, and `blank + 2` must not be.',
      'Put the blank next to last. The second test says what must come after it.',
    ],
    mistakes: [
      {
        when: (cells) => !isPosition(cells),
        example: start.slice(1),
        message: `A position needs 1 ${down} times, -1 ${up} times and 0 once.`,
      },
      {
        when: (cells) => cells.at(-1) === BLANK,
        example: drawn((cells) => cells.at(-1) === BLANK),
        message: 'With the blank last, the guard works, and nothing is read.',
      },
      {
        when: (cells, run) => cells.at(-2) === BLANK && firstOutside(run) === undefined,
        example: drawn((cells) => cells.at(-2) === BLANK && cells.at(-1) === -1),
        message:
          'The blank is in the right place, but the second test returns before the bad read.',
      },
      {
        when: (_cells, run) => firstOutside(run) === undefined,
        example: start,
        message: 'There are two or more cells after the blank, so every read is inside the array.',
      },
    ],
    success:
      'That reads one past the end. Few positions do, which is how such a bug survives testing.',
    example: drawn((cells) => cells.at(-2) === BLANK && cells.at(-1) === 1),
    worked: `End the position with 0 and then 1. The guard passes, since \`blank + 1\` is the last index. The
      second test passes too, and \`blank + 2\` is one past the end.`,
  };
});
