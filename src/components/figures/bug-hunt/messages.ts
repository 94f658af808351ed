export const messages = {
  start: 'Start',
  end: 'End',
  pushes: {
    heading: 'Pushes to find the same solution',
    columns: ['Arrows a side', 'The search you know', 'This one'],
  },
};
