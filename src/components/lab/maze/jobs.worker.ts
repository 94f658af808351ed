import { messageOf } from '../../../lib/common/input-error.ts';
import { type Jobs, jobs } from './jobs.ts';

addEventListener('message', ({ data }: MessageEvent<{ name: keyof Jobs; input: never }>) => {
  try {
    postMessage({ result: jobs[data.name](data.input) });
  } catch (error) {
    postMessage({ refusal: messageOf(error) });
  }
});
