import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { LoadStatus } from '../../common/LoadStatus.tsx';
import { useLazy } from '../../common/use-lazy.ts';
import { LockstepPlayer } from '../../player/live/LockstepPlayer.tsx';
import { loadSubject } from '../../player/live/load-subject.ts';
import { messages as lab } from '../messages.ts';
import { messages } from './messages.ts';

interface ArrowsLockstepProps {
  down: number;
  up: number;
  beat: number;
  onBeat: (beat: number) => void;
}

export function ArrowsLockstep({ down, up, beat, onBeat }: ArrowsLockstepProps): JSX.Element {
  const subjects = useLazy(() =>
    Promise.all([loadSubject('arrows/stack'), loadSubject('arrows/recursive')]),
  );
  const input = useMemo(() => ({ down, up }), [down, up]);
  if (!subjects.value) {
    return (
      <div class="player is-pending">
        <LoadStatus lazy={subjects} what={lab.solver} />
      </div>
    );
  }
  const [stack, recursive] = subjects.value;
  return (
    <LockstepPlayer
      sides={[
        { subject: stack, title: messages.solvers.stack },
        { subject: recursive, title: messages.solvers.recursive },
      ]}
      input={input}
      inputs={false}
      beat={beat}
      onBeat={onBeat}
    />
  );
}
