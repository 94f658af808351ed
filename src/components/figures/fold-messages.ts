export const messages = {
  open: 'open it',
  waiting: 'waiting',
};
