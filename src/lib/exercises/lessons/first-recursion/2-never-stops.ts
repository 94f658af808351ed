import { aWholeNumber, counterExample } from '../../authoring.ts';

const DROP = 3;

export default counterExample<number>('Miss the base case', ({ random }) => {
  const missed = random.int(0, DROP - 1);
  const [low, high] = [0, 1, 2].filter((n) => n !== missed);
  const least = random.int(7, 30);
  const range = Array.from({ length: 2 * DROP }, (_, at) => least + at);
  const most = range[range.length - 1];
  const reaching = (end: number): number => range.filter((n) => n % DROP === end)[0];

  return {
    prompt: `This countdown has two base cases, and its author says that it always stops. Prove them
      wrong, with a starting number from ${least} to ${most}.`,
    input: aWholeNumber('Start at', least, most),
    program: (start) => ({
      source: {
        typescript: `
          function countDown(n) {
            if (n === ${low}) return;
            if (n === ${high}) return;
            console.log(n);
            countDown(n - ${DROP});
          }`,
        python: `
          def count_down(n):
              if n == ${low}:
                  return
              if n == ${high}:
                  return
              print(n)
              count_down(n - ${DROP})`,
      },
      entry: 'countDown',
      args: [start],
    }),
    step: (run) => run.calls('countDown').find(({ args }) => Number(args[0]) < 0)?.startStep ?? 0,
    hints: [
      `Pick a number, and take away ${DROP} again and again. Where do you land?`,
      `Every countdown lands on 0, 1 or 2. Which of those does not stop it?`,
      `Work backwards: start at ${missed}, and add ${DROP} until you reach ${least} or more.`,
    ],
    mistakes: [low, high].map((end) => ({
      when: (_start, run) => run.calls('countDown').at(-1)?.args[0] === end,
      example: reaching(end),
      misconception: 'base-case-is-enough',
      message: `That one lands on ${end}, and stops. A base case stops only the calls that land on it.`,
    })),
    success: `It steps over both base cases, and after that every call takes it further away. The
      test \`n <= ${high}\` would have caught it.`,
    example: reaching(missed),
    worked: `From ${reaching(missed)}, \`n\` comes down to ${missed}, which is no base case, and then
      to ${missed - DROP}. Having a base case is not enough: every input must reach one.`,
  };
});
