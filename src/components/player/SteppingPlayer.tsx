import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { countUpTo } from '../../lib/puzzles/story/count-up-to.ts';
import { waitsForInput } from '../../lib/trace/outcome.ts';
import { AskLastChange } from '../views/Slot.tsx';
import { findBreakpoint } from './breakpoints.ts';
import { Controls } from './Controls.tsx';
import { findLandmark } from './landmark.ts';
import { messages } from './messages.ts';
import { Narration } from './Narration.tsx';
import { OutcomeNotice, troubleIn } from './OutcomeNotice.tsx';
import { lazyParts, PANELS, type PanelName } from './panels.ts';
import type { SteppingProps } from './player-props.ts';
import { stepReader } from './read-step.ts';
import { Stage } from './Stage.tsx';
import { StepSizes } from './StepSizes.tsx';
import { Tools } from './share/Tools.tsx';
import { createStepper, type StepSize } from './stepper.ts';
import { hiddenAmong } from './use-choices.ts';
import { useDebugging } from './use-debugging.ts';
import { usePanels } from './use-panels.tsx';
import { type Track, usePlayback } from './use-playback.ts';
import './player.css';
import './fill.css';

/** Owns the step of a recording that has at least one. Each panel is a pure function of it. */
export function SteppingPlayer<Board>(props: SteppingProps<Board>): JSX.Element {
  const { recording, files, story, startAt, controls = true, debug, choosing } = props;
  const words = messages.controls;
  const moves = story?.stepsOf('move') ?? [];
  const size = choosing.choices.size ?? props.stepSize ?? 'line';
  const own = props.own ?? [props.entry ?? files[0].name];
  const isOwn = useMemo(
    () =>
      (file: string, step = 0) =>
        size === 'into' || (own.includes(file) && !story?.isInHelper?.(step)),
    [size === 'into', own.join(), story?.isInHelper],
  );
  const stepper = createStepper(recording, isOwn, story);
  const { last } = stepper;
  const { outcome } = recording;
  const trouble = troubleIn(recording, story);

  // Only a failure is shown inside a helper, as the run never came back from there.
  const settle = (step: number): number =>
    outcome?.status !== 'done' && step === outcome?.problem.step ? step : stepper.settle(step);
  const opening = useMemo(() => {
    const wanted = typeof startAt === 'string' ? findLandmark(startAt, recording, story) : startAt;
    const step = wanted ?? trouble?.step ?? 0;
    // A run that is still growing may yet reach it.
    return { step: step > last && !outcome ? step : settle(step) };
  }, [recording, startAt, props.restartKey, trouble?.step]);
  const [reached, setReached] = useState({ opening, step: opening.step });
  const step = Math.min(last, props.step ?? (reached.opening === opening ? reached : opening).step);
  useLayoutEffect(() => props.onShow?.(step), [recording, step]);

  const isCodeless = !debug && !props.outerPanels && !props.panels.includes('code');
  const isFrameless =
    !props.outerPanels &&
    (!props.panels.includes('stack') || Boolean(story?.stepsOf('push').length));
  const read = useMemo(
    () => stepReader(recording, files, story, isCodeless, isFrameless),
    [recording, files, story, isCodeless, isFrameless],
  );
  const reading = useMemo(() => read(step, stepper.since(step)), [read, step, isOwn, outcome]);
  const debugging = useDebugging(props);
  const track: Track = {
    step,
    last,
    settle,
    next: (from) => stepper.next(from, size),
    previous: (from) => stepper.previous(from, size),
    pauseWithin(from, to) {
      const { size: count, has } = debugging.breakpoints;
      const found = debug && count > 0 ? findBreakpoint(recording, from, 1, has, to) : null;
      return found === null ? null : settle(found);
    },
    go(to) {
      setReached({ opening, step: to });
      props.onStep?.(to);
    },
  };
  const playback = usePlayback(track);
  const go = controls ? playback.go : undefined;
  const stage = usePanels(props, {
    ...reading,
    step,
    isOwn,
    go,
    breakpoints: debug ? debugging.breakpoints : undefined,
  });

  const panels = PANELS.filter((name) =>
    [...stage.panels, ...(props.outerPanels ?? [])].includes(name),
  );
  const hidden = hiddenAmong(panels, choosing.choices);
  const keepsOutput = !!props.keyboard && waitsForInput(outcome);
  const isNeeded = (name: PanelName): unknown =>
    (name === 'output' && keepsOutput) || (name === 'board' && props.boardEditor);
  const shown = PANELS.filter(
    (name) => isNeeded(name) || (stage.panels.includes(name) && !hidden.includes(name)),
  );
  const tools = controls && (
    <Tools panels={panels} choosing={choosing} step={step} share={props.share} />
  );

  const offered: Record<StepSize, unknown> = {
    line: true,
    call: recording.callCount > 0 && !story?.stepsOf('push').length,
    move: moves.length > 0,
    into: files.length > own.length || story?.isInHelper,
  };
  const hidesAhead = props.lookAhead === false && step < last;
  const place = hidesAhead ? words.soFar : words.position;
  const position = [place(words.slider, step, last)];
  if (offered.move) position.push(place(words.move, countUpTo(moves, step), moves.length));
  const notice = trouble && <OutcomeNotice trouble={trouble} onGo={go} />;

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a size container
    <div
      class={`player ui${debug ? ' is-debugging' : ''}${props.editor ? ' is-editing' : ''}`}
      role="group"
      aria-label={props.label ?? messages.player}
      tabIndex={-1}
      data-pagefind-ignore
      data-hides-ahead={hidesAhead || undefined}
      data-run-in={props.followsSwitch ? recording.language : undefined}
      onKeyDown={controls ? playback.onKeyDown : undefined}
    >
      <AskLastChange.Provider value={debug ? debugging.ask : null}>
        <Stage
          {...stage}
          panels={shown}
          choosing={choosing}
          onRequest={props.onRequest}
          keepsOutput={keepsOutput}
          toolbar={props.toolbar}
          tools={tools}
          editor={props.editor}
        >
          {props.notice}
          {!props.holdsEnding && notice}
        </Stage>
      </AskLastChange.Provider>
      <Narration text={reading.sentence} isWrong={reading.isWrong} isPlaying={playback.isPlaying} />
      {controls && (
        <Controls track={track} playback={playback} position={position}>
          <StepSizes size={size} offered={offered} onChoose={choosing.choose} />
        </Controls>
      )}
      {/* Below the controls, which then stay under the reader's finger. */}
      {props.holdsEnding && step >= (trouble?.step ?? 0) && notice}
      {debug && go && (
        <lazyParts.debug {...debugging} {...reading} recording={recording} step={step} go={go} />
      )}
    </div>
  );
}
