import type { JSX } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import { lazyPart } from '../../common/lazy-part.tsx';
import { Unchanged } from '../../common/Unchanged.tsx';
import { messages } from '../messages.ts';
import type { PanelName } from '../panels.ts';
import { type Choosing, hiddenAmong, OuterFrame } from '../use-choices.ts';
import type { Share } from '../view.ts';
import { FullScreenButton } from './FullScreenButton.tsx';
import { ToolButton } from './ToolButton.tsx';
import './tools.css';

export interface ToolsProps {
  /** All that could be shown, hidden or not. */
  panels: readonly PanelName[];
  choosing: Choosing;
  step: number;
  share?: Share;
}

/** A menu that is open, and the button that it hangs from. */
export interface OpenMenu {
  readonly name: 'panels' | 'share';
  readonly button: HTMLElement;
}

const words = messages.tools;
const ToolMenu = lazyPart(words.menu, async () => (await import('./ToolMenu.tsx')).ToolMenu);
const WayOut = lazyPart(words.link, async () => (await import('./WayOut.tsx')).WayOut);

/** The buttons that choose a player's panels, share it, and give it the whole screen. */
export function Tools(props: ToolsProps): JSX.Element | null {
  const { panels, choosing, step, share } = props;
  const isFramed = !!useContext(OuterFrame);
  const [open, setOpen] = useState<OpenMenu | null>(null);
  const [isAlone, setAlone] = useState(false);
  useLayoutEffect(() => setAlone(!!document.querySelector('[data-embedded] .fills')), []);
  const hidden = hiddenAmong(panels, choosing.choices);
  const address = share && (() => share.address({ ...choosing.choices, step }));

  const menu = (name: OpenMenu['name'], label: string): JSX.Element => (
    <>
      <ToolButton
        icon={name}
        label={label}
        aria-expanded={open?.name === name}
        onClick={({ currentTarget }) =>
          setOpen(open?.name === name ? null : { name, button: currentTarget })
        }
      />
      {open?.name === name && (
        <ToolMenu {...props} {...open} address={address} onClose={() => setOpen(null)} />
      )}
    </>
  );

  if (isFramed && panels.length < 2) return null;
  const draw = (): JSX.Element => (
    <div class={hidden.length > 0 ? 'player-tools has-hidden' : 'player-tools'}>
      {isAlone && address && <WayOut address={address} />}
      {panels.length > 1 && menu('panels', words.panels(hidden.length))}
      {!isFramed && menu('share', share ? words.share : words.picture)}
      {!isFramed && <FullScreenButton />}
    </div>
  );
  // Only a menu, or the way out of a frame, has a use for the step.
  const signs = [open || isAlone ? props : null, open, hidden.length, panels.length, !share];
  return <Unchanged signs={signs} draw={draw} />;
}
