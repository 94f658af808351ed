import { aListOf, predict } from '../../authoring.ts';

export default predict('There and back', ({ random, say }) => {
  const drop = random.int(2, 5);
  const last = random.int(1, drop);
  const down = [last + 2 * drop, last + drop, last];
  const [first, middle] = down;
  const print = say('`console.log`', '`print`');

  return {
    prompt: `This function has a line **after** its recursive call. What does \`echo(${first})\` print?`,
    program: {
      source: {
        typescript: `
          function echo(n) {
            if (n <= 0) return;
            console.log(n);
            echo(n - ${drop});
            console.log(n);
          }`,
        python: `
          def echo(n):
              if n <= 0:
                  return
              print(n)
              echo(n - ${drop})
              print(n)`,
      },
      entry: 'echo',
      args: [first],
    },
    label: 'The numbers printed, in order',
    response: aListOf([...down, last - drop]),
    hints: [
      'Draw a box for each call, with its own `n` inside. Stack each box on the one before.',
      `When a call returns, cross out its box. The box below goes on to its second ${print}.`,
      `After ${down.join(', ')}, three calls are waiting, each with one line left. The newest goes first.`,
    ],
    find: (run) => ({
      answer: run.output(),
      step: run.calls('echo')[down.length].endStep,
      worked: `On the way in, each call prints its \`n\` and waits: ${down.join(', ')}. The next call
        returns at once. Then the waiting calls finish, newest first, and each prints the \`n\` that
        it has kept: ${last}, ${middle}, ${first}.`,
      mistakes: [
        {
          answer: down,
          misconception: 'after-call-never-runs',
          message: `That is the way in. But \`return\` ends only one call, and each of the others
            still has a line to run.`,
        },
        {
          answer: down.flatMap((n) => [n, n]),
          misconception: 'after-call-runs-first',
          message: `A call is not put off until later. It runs to its end before the second
            ${print} gets a turn.`,
        },
        ...[last, last - drop].map((n) => ({
          answer: [...down, n, n, n],
          misconception: 'shared-variables' as const,
          message: `Only one call has an \`n\` of ${n}. The calls that wait have each kept their own.`,
        })),
        {
          answer: [...down, first],
          misconception: 'returns-to-the-top',
          message: 'A call returns to the call that made it, not straight to the first one.',
        },
        {
          answer: [...down, ...down],
          message: 'Every call does print twice. But which of the waiting calls carries on first?',
        },
      ],
    }),
  };
});
