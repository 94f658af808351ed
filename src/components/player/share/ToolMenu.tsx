import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { messages } from '../messages.ts';
import { hiddenAmong } from '../use-choices.ts';
import { holderOf } from './holder.ts';
import { Menu } from './Menu.tsx';
import { picturesIn } from './picture-kinds.ts';
import { type Address, ShareBar } from './ShareBar.tsx';
import type { OpenMenu, ToolsProps } from './Tools.tsx';

interface ToolMenuProps extends ToolsProps, OpenMenu {
  address?: Address;
  onClose(): void;
}

function PanelList({ panels, choosing }: ToolsProps): JSX.Element {
  const { choices, choose } = choosing;
  const hidden = hiddenAmong(panels, choices);
  // A panel that this run lacks stays hidden, for the next run that has it.
  const others = choices.hidden.filter((name) => !panels.includes(name));
  return (
    <fieldset class="player-panels" aria-label={messages.tools.shown}>
      {panels.map((name) => {
        const isShown = !hidden.includes(name);
        const next = isShown ? [...hidden, name] : hidden.filter((other) => other !== name);
        return (
          <label key={name}>
            <input
              type="checkbox"
              checked={isShown}
              disabled={next.length === panels.length}
              onChange={() => choose({ hidden: [...others, ...next] })}
            />
            {messages.pictures[name]}
          </label>
        );
      })}
    </fieldset>
  );
}

function ShareList({ button, share, address }: ToolMenuProps): JSX.Element {
  const holder = holderOf(button);
  // Safari copies only straight after a click, so whatever makes the link is fetched before it.
  useEffect(() => void (async () => address?.())().catch(() => null), []);
  return (
    <ShareBar
      title={share?.title ?? button.closest('.player')?.getAttribute('aria-label') ?? ''}
      address={address}
      warning={share?.warning}
      pictures={picturesIn(holder)}
    />
  );
}

export function ToolMenu(props: ToolMenuProps): JSX.Element {
  return (
    <Menu button={props.button} onClose={props.onClose}>
      {props.name === 'panels' ? <PanelList {...props} /> : <ShareList {...props} />}
    </Menu>
  );
}
