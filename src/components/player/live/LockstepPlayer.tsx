import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { EventKind } from '../../../lib/puzzles/story/story.ts';
import { useLanguage } from '../../language/use-language.ts';
import { Controls } from '../Controls.tsx';
import { messages } from '../messages.ts';
import type { PanelName } from '../panels.ts';
import { SteppingPlayer } from '../SteppingPlayer.tsx';
import { Tools } from '../share/Tools.tsx';
import { createStepper } from '../stepper.ts';
import { useChoices } from '../use-choices.ts';
import { type Track, usePlayback } from '../use-playback.ts';
import { InputFields } from './InputFields.tsx';
import { LinkNotice } from './LinkNotice.tsx';
import type { LinkProps } from './LivePlayer.tsx';
import { Refusal } from './Refusal.tsx';
import type { Input, RunResult, RunShare, Subject } from './subject.ts';
import { hasEveryTwin, languageFor } from './subject.ts';
import { useInput } from './use-input.ts';
import { useRunResult } from './use-run-result.tsx';
import { useTyping } from './use-typing.ts';
import './live.css';
import './lockstep.css';

export interface Side {
  readonly subject: Subject;
  readonly title: string;
}

export interface LockstepProps extends Pick<LinkProps, 'restartKey' | 'linkedChoices'> {
  sides: readonly [Side, Side];
  input?: Input;
  inputs?: boolean;
  panels?: readonly PanelName[];
  /** What makes a beat. Each run goes on to its own next such event. */
  on?: readonly EventKind[];
  label?: string;
  /** With this the beat is the caller's to change, in `onBeat`. */
  beat?: number;
  onBeat?(beat: number): void;
  share?: RunShare;
  /** The beat at which the given input opens. */
  startAt?: number;
  /** Drawn beside a side's title, such as the cells visited so far. */
  summary?(result: RunResult, step: number): string;
}

const USUAL_BEAT: readonly EventKind[] = ['move', 'back-out'];

/** The steps of a run's beats, from its start to its end. */
function beatsOf({ recording, story }: RunResult, on: readonly EventKind[]): Int32Array {
  const events = on.flatMap((kind) => story?.stepsOf(kind) ?? []);
  return Int32Array.from(new Set([0, ...events, recording.length - 1])).sort();
}

/** Two programs on one input, with one set of controls. The one that ends first waits. */
export function LockstepPlayer(props: LockstepProps): JSX.Element {
  const { sides, inputs = true, panels = ['board', 'stack'], on = USUAL_BEAT, summary } = props;
  const { share, restartKey } = props;
  const [{ subject: left }, { subject: right }] = sides;
  const language = languageFor(useLanguage(), left, right);
  const given = props.input ?? left.defaultInput;
  const { input, setInput, bringBack } = useInput(given, restartKey);
  const choosing = useChoices(props.linkedChoices);
  const typing = useTyping({
    fields: left.fields,
    input,
    check: (typed) => [left.args(typed), right.args(typed)],
    onInput: setInput,
    restore: () => setInput(input),
  });
  const runs = [
    useRunResult({ subject: left, input, language, edit: null }),
    useRunResult({ subject: right, input, language, edit: null }),
  ];
  const results = runs.map(({ result }) => result);
  const beats = useMemo(
    () => results.map((result) => (result ? beatsOf(result, on) : [0])),
    [...results, on.join()],
  );
  // A beat is the same in every language, so only a new input starts afresh.
  const [reached, setReached] = useState<{ input: Input; restartKey: unknown; beat: number }>();
  const isReached = reached?.input === input && reached.restartKey === restartKey;
  const opening = (input === given && props.startAt) || 0;
  const last = Math.max(...beats.map(({ length }) => length - 1));
  const beat = Math.min(last, props.beat ?? (isReached ? reached.beat : opening));
  const track: Track = {
    step: beat,
    last,
    next: (from) => Math.min(last, from + 1),
    previous: (from) => Math.max(0, from - 1),
    go(to) {
      setReached({ input, restartKey, beat: to });
      props.onBeat?.(to);
    },
  };
  const playback = usePlayback(track);
  const refusal = typing.typed?.refusal ?? runs[0].refusal ?? runs[1].refusal;
  const [shown] = results;

  function drawSide({ subject, title }: Side, side: number): JSX.Element {
    const { result, progress, isLeftBehind } = runs[side];
    if (!result) return <div class="player is-pending">{progress}</div>;
    const stepper = createStepper(result.recording, (file) => file === result.files[0].name);
    const step = stepper.settle(beats[side][beat] ?? stepper.last);
    const heading = (
      <>
        <b>{title}</b> <span class="muted">{summary?.(result, step)}</span>
      </>
    );
    return (
      <SteppingPlayer
        {...result}
        Board={subject.Board}
        panels={panels}
        choosing={choosing}
        step={step}
        controls={false}
        followsSwitch={!isLeftBehind && [left, right].every(hasEveryTwin)}
        label={title}
        toolbar={heading}
        notice={progress}
      />
    );
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a size container
    <div
      class="player lockstep ui"
      role="group"
      aria-label={props.label ?? messages.player}
      tabIndex={-1}
      data-pagefind-ignore
      onKeyDown={playback.onKeyDown}
    >
      <fieldset class="player-toolbar no-print">
        {inputs && <InputFields fields={left.fields} input={input} typing={typing} />}
        <Tools
          panels={panels}
          choosing={choosing}
          step={beat}
          share={
            share && shown ? { ...share, address: (at) => share.address(at, shown) } : undefined
          }
        />
      </fieldset>
      <Refusal text={refusal} isRunKept={!!shown} />
      <LinkNotice setAside={{ input: bringBack }} isStepMissing={false} />
      <div class="lockstep-sides">{sides.map(drawSide)}</div>
      <Controls
        track={track}
        playback={playback}
        position={[messages.controls.position(messages.controls.slider, beat, last)]}
      />
    </div>
  );
}
