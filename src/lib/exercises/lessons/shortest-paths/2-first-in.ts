import { aListOf, predict } from '../../authoring.ts';

/** `+` adds a letter and `-` takes one. */
const PATTERNS = ['+++-+--', '++-++--', '+++--++--', '++-++-+--'];

export default predict('First in, first out', ({ random }) => {
  const letters = random.shuffled([...'ABCDE']);
  const unused = [...letters];
  const actions = [...random.pick(PATTERNS)].map((sign) => (sign === '+' ? unused.shift() : null));
  const linesOf = (add: (letter: string) => string, take: string): string =>
    actions.map((letter) => (letter ? add(letter) : take)).join('\n');
  const stack: string[] = [];
  const popped: string[] = [];
  for (const letter of actions) {
    if (letter) stack.push(letter);
    else popped.push(...stack.splice(-1));
  }

  return {
    prompt: 'Letters join the back of this queue, and leave from the front. What does it print?',
    program: {
      source: {
        typescript: `const queue = [];\nlet front = 0;\n${linesOf(
          (letter) => `queue.push('${letter}');`,
          'console.log(queue[front]);\nfront++;',
        )}`,
        python: `from collections import deque\n\nqueue = deque()\n${linesOf(
          (letter) => `queue.append("${letter}")`,
          'print(queue.popleft())',
        )}`,
      },
    },
    label: 'The letters, in order',
    response: aListOf(letters.toSorted()),
    hints: [
      'Write the letters in a row as they join, and cross them off as they leave.',
      'The one that leaves is always the one that has waited longest.',
    ],
    find(run) {
      const printed = run.output();
      return {
        answer: printed,
        step: run.lastStep,
        worked: `However joining and leaving are mixed, letters leave in the order that they joined:
          ${printed.join(', ')}.`,
        mistakes: [
          { answer: popped, message: 'That is what a stack would give: the newest each time.' },
          {
            answer: letters.slice(0, letters.length - unused.length),
            message: 'Not every letter leaves. Count the lines that print.',
          },
        ],
      };
    },
  };
});
