export const messages = {
  guess: { heading: 'Guess first', reveal: 'Show the answer' },
};
