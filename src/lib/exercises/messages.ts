import type { CounterInput, MachineTask, PlayTask, PredictTask } from './task.ts';

const howToWriteMoves = {
  arrows: 'Write the index of each arrow that you move',
  hanoi: 'Write each move as two pegs, such as A → C',
  maze: 'Write each move as right, down, left or up',
};

export const paperMessages = {
  predict: ({ label, response }: PredictTask): string =>
    'options' in response ? `${label}, from: ${response.options.join(' · ')}` : label,
  machine: ({ callee, fields }: MachineTask): string =>
    callee
      ? `Write each call of \`${callee}\` and each return, in order.`
      : `Write each push (${fields.map(({ name }) => name).join(', ')}) and each pop, in order.`,
  play: ({ start, mostMoves }: PlayTask): string =>
    `${howToWriteMoves[start.kind]}: at most ${mostMoves}.`,
  order: 'Write out the lines that you need, in order and indented.',
  code: 'Write the finished code.',
  counter: (input: CounterInput): string =>
    input.kind === 'maze' ? `Shade at most ${input.mostWalls} more cells as walls.` : input.label,
};
