import { BLANK, startCells } from '../../../puzzles/arrows/rules.ts';
import { aListOf, drawUntil, predict } from '../../authoring.ts';

export default predict('Where, and what', ({ random, arrows }) => {
  const start = startCells(arrows(2, 3));
  const { cells, a, b } = drawUntil(
    () => ({
      cells: random.shuffled(start),
      a: random.int(2, start.length - 1),
      b: random.int(1, start.length - 1),
    }),
    ({ cells, a, b }) =>
      a !== b && cells[a] === -cells[b] && cells[a] !== cells[a - 1] && cells.indexOf(BLANK) > 1,
  );
  const blank = cells.indexOf(BLANK);
  const lines = (print: string): string[] =>
    [`cells[${a}]`, `cells[${b}]`, 'blank', 'cells[blank]'].map((code) => `${print}(${code})`);
  const setUp = [`cells = [${cells.join(', ')}]`, `blank = ${blank}`];

  return {
    prompt: 'This program prints four numbers. What are they?',
    program: {
      source: {
        typescript: `${[...setUp.map((line) => `const ${line}`), ...lines('console.log')].join(';\n')};`,
        python: [...setUp, ...lines('print')].join('\n'),
      },
    },
    label: 'The four numbers, in order',
    response: aListOf([-1, ...cells.keys()]),
    hints: [
      'Write 0, 1, 2 and so on under the numbers in the array, starting with 0.',
      'The number between the brackets says where to look. What is printed is what you find there.',
      `\`blank\` is the number ${blank}, so \`cells[blank]\` means \`cells[${blank}]\`.`,
    ],
    find(run) {
      const answer = run.output();
      return {
        answer,
        step: run.lastStep,
        worked: `Counting from 0, cell ${a} holds ${answer[0]} and cell ${b} holds ${answer[1]}.
          \`blank\` is an index, ${blank}, and the value in that cell is ${answer[3]}.`,
        mistakes: [
          ...[
            {
              last: cells[blank - 1],
              message: 'You counted from 1. The first cell is `cells[0]`.',
            },
            { last: BLANK, message: 'Count again, from 0: `cells[1]` is the second cell.' },
          ].map(({ last, message }) => ({
            answer: [cells[a - 1], cells[b - 1], blank, last],
            misconception: 'index-off-by-one' as const,
            message,
          })),
          {
            answer: [a, b, blank, blank],
            misconception: 'index-is-value',
            message: 'Those are the indices. Go to each of those cells, and read what it holds.',
          },
          {
            answer: answer.with(3, String(blank)),
            misconception: 'index-is-value',
            message: '`blank` says where the blank is. `cells[blank]` says what that cell holds.',
          },
          {
            answer: answer.with(2, String(BLANK)),
            misconception: 'index-is-value',
            message: 'With no brackets, `blank` looks nothing up. What does line 2 put in it?',
          },
        ],
      };
    },
  };
});
