import { useMemo } from 'preact/hooks';
import type { Story } from '../../../lib/puzzles/story/story.ts';
import type { Recording } from '../../../lib/trace/timeline.ts';
import { momentAt } from '../moment.ts';
import type { Size } from '../room.ts';
import { callPile } from './CallStackView.tsx';
import { containerPile } from './ContainerView.tsx';
import { type Inside, roomFor } from './frame-row.ts';

interface Run {
  readonly recording: Recording;
  readonly story?: Story<unknown>;
  readonly debug?: boolean;
}

const STEPS_SAMPLED = 6;

/** The room that the stack panel would fill, judged from its deepest step and a few others. */
export function useStackRoom(
  { recording, story, debug = false }: Run,
  { lines, isBrief }: Inside,
  /** The steps at which the call stack first reached each depth. False if no stack is shown. */
  depthSteps: readonly number[] | false,
): Size | undefined {
  return useMemo(() => {
    if (!depthSteps || !recording.outcome) return undefined;
    const pushes = story?.stepsOf('push') ?? [];
    const mostBy = (step = 0) => story?.containerAt(step)?.deepest;
    const most = mostBy(pushes.at(-1));
    const deepestStep = pushes.find((step) => mostBy(step) === most) ?? depthSteps.at(-1) ?? 0;
    const steps = Array.from({ length: STEPS_SAMPLED }, (_, index) =>
      Math.floor((recording.length * (index + 0.5)) / STEPS_SAMPLED),
    );
    const piles = [deepestStep, ...steps].map((step) => {
      const moment = momentAt(recording, step, { nameOf: story?.nameOf });
      const inside: Inside = { lines, isBrief, sketchOf: story?.sketchOf.bind(story, step) };
      const container = story?.containerAt(step);
      return container ? containerPile(moment, container, inside) : callPile(moment, inside);
    });
    return roomFor(piles, debug);
  }, [lines, isBrief, !depthSteps, recording.outcome]);
}
