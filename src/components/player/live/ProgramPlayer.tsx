import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { countUpTo } from '../../../lib/puzzles/story/count-up-to.ts';
import { LoadStatus } from '../../common/LoadStatus.tsx';
import { useLazy } from '../../common/use-lazy.ts';
import type { Landmark } from '../landmark.ts';
import { landmarkAt } from '../landmark-at.ts';
import type { PanelName } from '../panels.ts';
import { type LinkProps, LivePlayer } from './LivePlayer.tsx';
import { loadSubject } from './load-subject.ts';
import { messages } from './messages.ts';
import type { Input, RunResult, RunShare } from './subject.ts';

export interface ProgramPlayerProps extends LinkProps {
  /** A program's id. Give the player that as its `key` too. */
  program: string;
  /** It runs again when any value in it is replaced. */
  input: Input;
  panels?: readonly PanelName[];
  /** Where a run opens. At `start`, one that went wrong opens where it did. */
  at?: Landmark;
  /** Told where the player stands, whenever another step or another run comes on screen. */
  onAt?: (at: Landmark) => void;
  share?: RunShare;
  onResult?: (result: RunResult) => void;
  /** Drawn under the player, given the moves made so far. Left out for a reader's own edit. */
  below?: (moves: number) => ComponentChildren;
}

export const EVERY_PANEL: readonly PanelName[] = ['board', 'array', 'tree', 'stack', 'code'];

/** The name that an edit of the book's program is kept under. */
export const editNameOf = (program: string): string => `lab/${program}`;

/** The full player for a program that is chosen as the page runs. */
export function ProgramPlayer({
  program,
  at,
  onAt,
  below,
  panels,
  ...props
}: ProgramPlayerProps): JSX.Element {
  const subject = useLazy(() => loadSubject(program));
  const { input, startAt } = useMemo(
    () => ({ input: props.input, startAt: at }),
    Object.values(props.input),
  );
  const [shown, setShown] = useState<{ result: RunResult; step: number } | null>(null);
  useLayoutEffect(() => void (shown && props.onResult?.(shown.result)), [shown?.result]);

  if (!subject.value) {
    return (
      <div class="player is-pending">
        <LoadStatus lazy={subject} what={messages.parts.solver} />
      </div>
    );
  }
  const moves = shown?.result.story?.stepsOf('move');
  return (
    <>
      <LivePlayer
        {...props}
        subject={subject.value}
        input={input}
        inputs={false}
        panels={panels}
        startAt={startAt === 'start' ? undefined : startAt}
        editName={editNameOf(program)}
        onShow={(result, step) => {
          setShown({ result, step });
          if (result.input === input) onAt?.(landmarkAt(step, result.recording, result.story));
        }}
      />
      {shown && moves && !shown.result.isEdited && below?.(countUpTo(moves, shown.step))}
    </>
  );
}
