import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { countUpTo } from '../../lib/puzzles/story/count-up-to.ts';
import { LoadStatus } from '../common/LoadStatus.tsx';
import { useLazy } from '../common/use-lazy.ts';
import { findLandmark, type Landmark } from '../player/landmark.ts';
import { landmarkAt } from '../player/landmark-at.ts';
import { LivePlayer } from '../player/live/LivePlayer.tsx';
import { loadSubject } from '../player/live/load-subject.ts';
import type { Input, Take } from '../player/live/subject.ts';
import type { PanelName } from '../player/panels.ts';
import { messages } from './messages.ts';

export interface LabPlayerProps {
  /** A program's id. Give the player that as its `key` too. */
  program: string;
  /** It runs again when any value in it is replaced. */
  input: Input;
  panels?: readonly PanelName[];
  /** Where a run opens. At `start`, one that went wrong opens where it did. */
  at?: Landmark;
  onAt?: (at: Landmark) => void;
  onTake?: (take: Take) => void;
  /** Drawn under the player, given the moves made so far. Left out for a reader's own edit. */
  below?: (moves: number) => ComponentChildren;
}

export const EVERY_PANEL: readonly PanelName[] = ['board', 'array', 'tree', 'stack', 'code'];

/** The full player for a program that is chosen as the page runs. */
export function LabPlayer({
  program,
  at,
  onAt,
  below,
  panels,
  ...props
}: LabPlayerProps): JSX.Element {
  const subject = useLazy(() => loadSubject(program));
  const { input, startAt } = useMemo(
    () => ({ input: props.input, startAt: at }),
    Object.values(props.input),
  );
  const [shown, setShown] = useState<{ take: Take; step: number } | null>(null);
  const take = useRef<Take | null>(null);

  if (!subject.value) {
    return (
      <div class="player is-pending">
        <LoadStatus lazy={subject} what={messages.solver} />
      </div>
    );
  }
  const moves = shown?.take.story?.stepsOf('move');
  return (
    <>
      <LivePlayer
        subject={subject.value}
        input={input}
        inputs={false}
        panels={panels}
        startAt={startAt === 'start' ? undefined : startAt}
        editName={`lab/${program}`}
        onTake={(next) => {
          take.current = next;
          props.onTake?.(next);
          setShown({
            take: next,
            step: findLandmark(startAt ?? '', next.recording, next.story) ?? 0,
          });
        }}
        onStep={(step) => {
          if (!take.current) return;
          setShown({ take: take.current, step });
          onAt?.(landmarkAt(step, take.current.recording, take.current.story));
        }}
      />
      {shown && moves && !shown.take.isEdited && below?.(countUpTo(moves, shown.step))}
    </>
  );
}
