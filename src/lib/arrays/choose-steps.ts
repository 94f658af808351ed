import type { Recording } from '../trace/timeline.ts';

const MOST_STEPS = 700;
const STEPS_FROM_START = 30_000;
const STRETCHES = 60;
const STRETCH = 200;
const TIMES_A_LINE = 8;

/**
 * The steps to study, in order: all those of a short run. Of a long one, each line's first few
 * turns and then ever fewer, so that a line that seldom runs is not lost among those that often do.
 */
export function chooseSteps(recording: Recording): number[] {
  const { length } = recording;
  if (length <= MOST_STEPS) return Array.from({ length }, (_, step) => step);
  const lines = new Map<string, { turns: number; due: number }>();
  const first: number[] = [];
  const later: number[] = [];

  function consider(step: number, turns: number): void {
    const { file, line } = recording.positionAt(step);
    const key = `${line} ${recording.kindAt(step)} ${file}`;
    const seen = lines.get(key) ?? { turns: 0, due: 0 };
    lines.set(key, seen);
    if (seen.turns >= seen.due) {
      (seen.turns === 0 ? first : later).push(step);
      seen.due = seen.turns < TIMES_A_LINE ? 0 : seen.turns * 1.25;
    }
    seen.turns += turns;
  }

  const start = Math.min(length, STEPS_FROM_START);
  for (let step = 0; step < start; step++) consider(step, 1);
  const stride = Math.max(STRETCH, Math.ceil((length - start) / STRETCHES));
  for (let to = start + stride; to - stride < length; to += stride) {
    const end = Math.min(to, length);
    for (let step = Math.max(to - stride, end - STRETCH); step < end; step++) {
      consider(step, stride / STRETCH);
    }
  }
  const share = Math.min(1, Math.max(0, MOST_STEPS - first.length) / later.length);
  const kept = later.filter((_, at) => Math.floor((at + 1) * share) > Math.floor(at * share));
  // What a call built is at its largest as the call ends.
  const ends = Array.from({ length: Math.min(recording.callCount, 20) }, (_, id) => id).flatMap(
    (id) => recording.call(id).endStep ?? [],
  );
  const steps = new Set([...first.slice(0, MOST_STEPS), ...kept, ...ends, length - 1]);
  return [...steps].sort((a, b) => a - b);
}
