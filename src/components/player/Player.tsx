import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { OutcomeNotice, troubleIn } from './OutcomeNotice.tsx';
import type { PlayerProps } from './player-props.ts';
import { SteppingPlayer } from './SteppingPlayer.tsx';
import { Tools } from './share/Tools.tsx';
import { hiddenAmong, useChoices } from './use-choices.ts';
import { usualPanels } from './usual-panels.ts';

export type { PanelName } from './panels.ts';
export type { PlayerProps } from './player-props.ts';

/** Plays any recording, even one that never started, and chooses panels for it if none are given. */
export function Player<Board>(props: PlayerProps<Board>): JSX.Element {
  const { recording, files, story, view, restartKey } = props;
  const own = props.own ?? (props.entry ? [props.entry] : undefined);
  const { length, outcome } = recording;
  const usual = useMemo(
    () => (length > 0 ? (props.panels ?? usualPanels(recording, files, story, own)) : null),
    [recording, story, outcome ?? length],
  );
  const choosing = useChoices(view);
  const offered = [...(props.panels ?? usual ?? []), ...(props.outerPanels ?? [])];
  const hidden = hiddenAmong(offered, choosing.choices);
  useLayoutEffect(() => props.onHide?.(hidden), [hidden.join(), view]);

  // A link's step means something only in the run that it came with.
  const link = useRef({ view, recording, restartKey });
  if (view && view !== link.current.view) link.current = { view, recording, restartKey };
  const linked = link.current;
  const opening = linked.view &&
    linked.recording === recording &&
    linked.restartKey === restartKey && { startAt: linked.view.step, restartKey: linked };

  if (usual) {
    const panels = props.panels ?? usual;
    return <SteppingPlayer {...props} {...opening} panels={panels} choosing={choosing} />;
  }
  const trouble = troubleIn(recording);
  // With no run to draw there is still a program to link to, and a full screen to leave.
  return (
    <div class="player ui" tabIndex={-1}>
      {props.outerPanels && (
        <div class="player-toolbar no-print">
          <Tools panels={offered} choosing={choosing} step={0} share={props.share} />
        </div>
      )}
      {trouble && <OutcomeNotice trouble={trouble} />}
    </div>
  );
}
