import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Anything that can be stepped through. */
export interface Track {
  readonly step: number;
  readonly last: number;
  go(step: number): void;
  next(step: number): number;
  previous(step: number): number;
  /** The nearest step that may be shown, for a step that was picked freely. */
  settle?(step: number): number;
  /** The first step after `from`, and up to `to`, at which playing pauses. */
  pauseWithin?(from: number, to: number): number | null;
}

export interface Playback {
  readonly isPlaying: boolean;
  readonly speed: number;
  setSpeed(speed: number): void;
  toggle(): void;
  /** These pause, too. */
  go(step: number): void;
  forward(): void;
  back(): void;
  onKeyDown(event: KeyboardEvent): void;
}

const MILLISECONDS_A_STEP = 800;
const SHORTEST_TICK = 40;
const TAKES_KEYS = 'input:not([type=range]), select, textarea, [contenteditable], [data-own-keys]';

/** Plays on by so many steps, or to a pause or the end if that comes first. */
export function playOn(track: Track, count: number): { step: number; stops: boolean } {
  let step = track.step;
  for (let left = count; left > 0 && step < track.last; left--) step = track.next(step);
  const pause = track.pauseWithin?.(track.step, step) ?? null;
  return { step: pause ?? step, stops: pause !== null || step >= track.last };
}

export function usePlayback(track: Track): Playback {
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const latest = useRef(track);
  latest.current = track;

  // The timer stops with the drawing that pauses it. A frame later, it could have ticked again.
  useLayoutEffect(() => {
    if (!isPlaying) return;
    const pause = Math.max(SHORTEST_TICK, MILLISECONDS_A_STEP / speed);
    const timer = setInterval(() => {
      const { step, stops } = playOn(latest.current, (pause * speed) / MILLISECONDS_A_STEP);
      latest.current.go(step);
      if (stops) setPlaying(false);
    }, pause);
    return () => clearInterval(timer);
  }, [isPlaying, speed]);

  function go(step: number): void {
    setPlaying(false);
    // A panel that was not drawn again holds the `go` of an earlier step.
    latest.current.go(latest.current.settle?.(step) ?? step);
  }
  function play(): void {
    const { step, stops } =
      track.step < track.last
        ? playOn(track, 1)
        : { step: 0, stops: track.last === 0 || track.pauseWithin?.(-1, 0) === 0 };
    go(step);
    setPlaying(!stops);
  }
  const toggle = isPlaying ? (): void => setPlaying(false) : play;
  const forward = (): void => go(track.next(track.step));
  const back = (): void => go(track.previous(track.step));

  function onKeyDown(event: KeyboardEvent): void {
    const target = event.target as Element;
    const isModified = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
    if (isModified || event.defaultPrevented || target.closest(TAKES_KEYS)) return;
    const action = {
      ArrowRight: forward,
      PageDown: forward,
      ArrowLeft: back,
      PageUp: back,
      Home: () => go(0),
      End: () => go(track.last),
      ' ': target.closest('button, a, summary') ? null : toggle,
    }[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }

  return { isPlaying, speed, setSpeed, toggle, go, forward, back, onKeyDown };
}
