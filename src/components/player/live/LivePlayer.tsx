import type { JSX } from 'preact';
import { SteppingPlayer } from '../SteppingPlayer.tsx';
import { type LivePlayerProps, useLive } from './use-live.tsx';

export type { LivePlayerProps };

/** A player of a program that the reader can change. */
export function LivePlayer(props: LivePlayerProps): JSX.Element {
  const { notice, player } = useLive(props);
  return player ? <SteppingPlayer {...player} /> : <div class="player ui is-pending">{notice}</div>;
}
