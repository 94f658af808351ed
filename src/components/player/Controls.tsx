import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { messages } from './messages.ts';
import type { Playback, Track } from './use-playback.ts';
import './controls.css';

interface ControlsProps {
  track: Track;
  playback: Playback;
  /** Where the run stands, in words: first the step, then any other count. */
  position: readonly string[];
  /** Further choices, drawn beside the speed. */
  children?: ComponentChildren;
}

const SPEEDS = [0.5, 1, 2, 5, 20, 200];
const ICONS = {
  start: 'M3 3h2v10H3zM13 3v10L6 8z',
  back: 'M10.5 2 12 3.5 7.5 8 12 12.5 10.5 14l-6-6z',
  play: 'M4 2v12l10-6z',
  pause: 'M3.5 2.5h3v11h-3zM9.5 2.5h3v11h-3z',
  forward: 'M5.5 2 4 3.5 8.5 8 4 12.5 5.5 14l6-6z',
  end: 'M11 3h2v10h-2zM3 3v10l7-5z',
};

export function Controls({ track, playback, position, children }: ControlsProps): JSX.Element {
  const words = messages.controls;
  const { step, last } = track;
  // The buttons are not drawn again at each step, so they look up what to do when pressed.
  const now = useRef({ playback, last });
  now.current = { playback, last };

  const button = (name: keyof typeof ICONS, act: (playback: Playback) => void): JSX.Element => (
    <button
      type="button"
      class={`button icon ${name === 'forward' ? 'primary' : ''} controls-${name}`}
      aria-label={words[name]}
      title={words[name]}
      onClick={() => act(now.current.playback)}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={ICONS[name]} />
      </svg>
    </button>
  );
  const buttons = useMemo(
    () => (
      <div class="controls-buttons">
        {button('start', ({ go }) => go(0))}
        {button('back', ({ back }) => back())}
        {button('forward', ({ forward }) => forward())}
        {button('end', ({ go }) => go(now.current.last))}
        {button(playback.isPlaying ? 'pause' : 'play', ({ toggle }) => toggle())}
      </div>
    ),
    [playback.isPlaying],
  );
  const speeds = useMemo(
    () => (
      <select
        aria-label={words.speed}
        title={words.speed}
        value={playback.speed}
        onChange={(event) => now.current.playback.setSpeed(Number(event.currentTarget.value))}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {words.times(speed)}
          </option>
        ))}
      </select>
    ),
    [playback.speed],
  );

  function scrub({ currentTarget }: JSX.TargetedEvent<HTMLInputElement>): void {
    const picked = currentTarget.valueAsNumber;
    // A nudge backwards, as a screen reader gives, must not settle on the step that it left.
    // A drag will go further by itself.
    const isStuck = picked < step && track.settle?.(picked) === step;
    currentTarget.value = String(step);
    if (isStuck && picked === step - 1 && !currentTarget.matches(':active')) playback.back();
    else playback.go(picked);
  }

  return (
    <fieldset class="controls no-print">
      {buttons}
      <span class="controls-slider">
        <input
          type="range"
          aria-label={words.slider}
          aria-valuetext={position.join(', ')}
          min={0}
          max={last}
          value={step}
          onInput={scrub}
        />
      </span>
      <span class="controls-position" style={{ '--digits': String(last).length }}>
        {position.map((part) => (
          <span>{part} </span>
        ))}
      </span>
      <div class="controls-choices">
        {children}
        {speeds}
      </div>
    </fieldset>
  );
}
