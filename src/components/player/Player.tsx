import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { OutcomeNotice, troubleIn } from './OutcomeNotice.tsx';
import type { PlayerProps } from './player-props.ts';
import { SteppingPlayer } from './SteppingPlayer.tsx';
import { usualPanels } from './usual-panels.ts';

export type { PanelName } from './panels.ts';
export type { PlayerProps } from './player-props.ts';

/** Plays any recording, even one that never started, and chooses panels for it if none are given. */
export function Player<Board>(props: PlayerProps<Board>): JSX.Element {
  const { recording, files, story } = props;
  const own = props.own ?? (props.entry ? [props.entry] : undefined);
  const { length, outcome } = recording;
  const usual = useMemo(
    () => (length > 0 ? usualPanels(recording, files, story, own) : null),
    [recording, story, outcome ?? length],
  );
  if (usual) return <SteppingPlayer {...props} panels={props.panels ?? usual} />;
  const trouble = troubleIn(recording);
  return <div class="player ui">{trouble && <OutcomeNotice trouble={trouble} />}</div>;
}
