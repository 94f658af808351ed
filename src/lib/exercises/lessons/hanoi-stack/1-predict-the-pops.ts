import { aListOf, drawUntil, predict } from '../../authoring.ts';
import { heightsOf, mixed, pushedBy } from './scripts.ts';

const POPS = 3;

export default predict('Predict the pops', ({ random }) => {
  // Two items are there for the first pop to choose between, and a push follows it.
  const operations = drawUntil(
    () => mixed(random, 5, POPS),
    (drawn) => {
      const first = drawn.indexOf('pop');
      return heightsOf(drawn)[first] > 0 && drawn[first + 1] !== 'pop' && drawn.at(-1) === 'pop';
    },
  );
  const pushed = pushedBy(operations);
  const lines = (push: string, pop: string): string =>
    operations.map((item) => (item === 'pop' ? pop : push.replace('#', `${item}`))).join('\n');

  return {
    prompt: 'A stack can hold any numbers, in any order. What does this program print?',
    program: {
      source: {
        typescript: `const stack = [];\n${lines('stack.push(#);', 'console.log(stack.pop());')}`,
        python: `stack = []\n${lines('stack.append(#)', 'print(stack.pop())')}`,
      },
    },
    label: 'The three numbers, in order',
    response: aListOf(pushed.toSorted()),
    hints: [
      'Draw the stack as a pile, and change it one line at a time.',
      'A pop takes the newest number that is still on the pile. Cross it out as it goes.',
    ],
    find(run) {
      const printed = run.output();
      return {
        answer: printed,
        step: run.lastStep,
        worked: `Each pop takes the newest number that has not been popped yet: ${printed.join(', then ')}.
          The oldest, ${pushed[0]}, cannot come off while anything lies on it.`,
        mistakes: [
          {
            answer: pushed.slice(0, POPS),
            misconception: 'stack-gives-oldest',
            message: 'Those went in first, so they are at the bottom. A pop takes from the top.',
          },
          {
            answer: pushed.toReversed().slice(0, POPS),
            message: 'The lines run in order. A pop cannot take a number that is pushed later.',
          },
          {
            answer: operations.flatMap((item, at) =>
              item === 'pop' ? pushedBy(operations.slice(0, at)).slice(-1) : [],
            ),
            message: 'A pop removes its number, so the next pop finds the one that was under it.',
          },
        ],
      };
    },
  };
});
