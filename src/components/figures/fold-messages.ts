export const messages = {
  open: 'open',
  waiting: 'waiting',
};
