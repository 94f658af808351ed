import { aNumber, predict } from '../../authoring.ts';

export default predict('The size of the tree', ({ random }) => {
  const branches = random.int(2, 4);
  const n = random.int(2, 8 - branches);
  const calls = (indent: number, end: string): string =>
    `\n${' '.repeat(indent)}grow(n - 1)${end}`.repeat(branches);

  return {
    prompt: `You call \`grow(${n})\`. How many calls of \`grow\` are there in all, that one included?`,
    program: {
      source: {
        typescript: `function grow(n) {\n  if (n === 0) return;${calls(2, ';')}\n}`,
        python: `def grow(n):\n    if n == 0: return${calls(4, '')}`,
      },
      entry: 'grow',
      args: [n],
    },
    label: 'Calls',
    response: aNumber,
    hints: [
      `Draw the top of the tree. The first row is one call, with \`n\` = ${n}.`,
      `Each row has ${branches} times as many calls as the row above it.`,
      'The last row has `n` = 0. Those calls do nothing, but they are calls. Add up all the rows.',
    ],
    find(run) {
      const made = run.calls('grow').map(({ args }) => args[0]);
      const rows = [...new Set(made)].map((value) => made.filter((arg) => arg === value).length);
      const lastRow = rows[rows.length - 1];
      return {
        answer: made.length,
        step: run.lastStep,
        worked: `There is a row for each \`n\` from ${n} down to 0, and they hold ${rows.join(' + ')}
          calls.`,
        mistakes: [
          {
            answer: made.length - lastRow,
            misconception: 'smallest-input',
            message: 'You have left out the last row. A call that meets the base case counts too.',
          },
          {
            answer: rows.length,
            misconception: 'after-call-never-runs',
            message:
              'That is one path down the tree. When a call returns, the next line calls again.',
          },
          { answer: lastRow, message: 'That is the last row alone. Add the rows above it.' },
        ],
      };
    },
  };
});
