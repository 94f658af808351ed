import { formatCount } from '../../../lib/common/counted.ts';

/** The words of the parts that load on first use. */
export const messages = {
  starting: 'Starting',
  recording: (steps: number): string => `Running: ${formatCount(steps)} steps so far`,
  reading: 'Getting the pictures ready',
  stop: 'Stop',
  editor: (file: string): string => `Code of ${file}`,
  run: 'Run',
  close: 'Close',
};
