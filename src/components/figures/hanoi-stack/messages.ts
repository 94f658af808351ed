export const messages = {
  legend: 'After',
  start: 'nothing',
  top: (index: number) => `top = ${String(index).replace('-', '−')}`,
  stale: 'left over',
  label: (slots: readonly number[], top: number) =>
    `The array holds ${slots.join(', ')}, and top is ${top}. ${top < 0 ? 'The peg is empty.' : `From the bottom, the peg holds ${slots.slice(0, top + 1).join(', ')}.`}`,
  peg: 'the peg',
  array: 'slots',
  notes: {
    start: () => 'The stack is empty, so `top` is one below the first index.',
    push: (disc: number, top: number) => `\`top\` goes up to ${top}, and ${disc} is written there.`,
    pop: (disc: number) => `It returns ${disc}, and \`top\` goes down. Nothing is rubbed out.`,
    peek: (disc: number) => `It returns ${disc}, and changes nothing.`,
  },
};
