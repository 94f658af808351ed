export const messages = {
  guess: { heading: 'Guess first', reveal: 'Show the answer' },
  fold: { open: 'open it', waiting: 'waiting' },
};
