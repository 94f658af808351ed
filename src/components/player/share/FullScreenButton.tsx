import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { messages } from '../messages.ts';
import { holderOf, projection } from './holder.ts';
import { ToolButton } from './ToolButton.tsx';
import './tools.css';

async function enter(button: HTMLElement): Promise<void> {
  const { top } = holderOf(button).getBoundingClientRect();
  // Safari allows this only straight after a click, so it cannot wait for the rest.
  document.documentElement.requestFullscreen?.().catch(() => null);
  (await import('./projector.ts')).project(button, top);
}

/** Gives the whole screen to the holder that it is in, or else to its player. */
export function FullScreenButton(): JSX.Element {
  const [isOn, setOn] = useState(!!projection.read());
  useLayoutEffect(() => projection.subscribe(() => setOn(!!projection.read())), []);
  return (
    <ToolButton
      icon={isOn ? 'leave' : 'enter'}
      label={isOn ? messages.tools.leaveFullScreen : messages.tools.fullScreen}
      onClick={({ currentTarget }) => (projection.read() ?? enter)(currentTarget)}
    />
  );
}
