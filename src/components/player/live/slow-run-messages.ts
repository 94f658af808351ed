import { counted } from '../../../lib/common/counted.ts';

export const messages = {
  starting: 'Starting',
  recording: (steps: number): string => `Running: ${counted(steps, 'step')} so far`,
  reading: 'Getting the pictures ready',
  stop: 'Stop',
};
