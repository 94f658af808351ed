import { counted } from '../../../lib/common/counted.ts';

export const messages = {
  field: 'Input',
  placeholder: 'Type, or paste lines',
  send: 'Send',
  end: 'End of input',
  change: 'Change input',
  keep: 'Keep the old input',
  startAgain: 'Send to start again',
  tooLong: (most: number): string =>
    `That is too much. A program's input can have at most ${counted(most, 'character')}.`,
};
