import { countUpTo } from '../../lib/puzzles/story/count-up-to.ts';
import type { Story } from '../../lib/puzzles/story/story.ts';
import type { Recording } from '../../lib/trace/timeline.ts';
import type { Landmark } from './landmark.ts';

/** The landmark of any step, for a link: the latest move or call, and the steps since. */
export function landmarkAt(step: number, recording: Recording, story?: Story<unknown>): Landmark {
  if (step === recording.length - 1) return 'end';
  const from = (name: string, start: number): Landmark =>
    step > start ? `${name} +${step - start}` : name;
  const moves = story?.stepsOf('move') ?? [];
  const moved = countUpTo(moves, step);
  if (moved > 0) return from(`move ${moved}`, moves[moved - 1]);
  const calls = recording.callsBy(step);
  return calls > 0 ? from(`call ${calls}`, recording.call(calls - 1).startStep) : from('start', 0);
}
