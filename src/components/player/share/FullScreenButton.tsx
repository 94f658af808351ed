import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { messages } from '../messages.ts';
import { holderOf, project, projection } from './projector.ts';
import { ToolButton } from './ToolButton.tsx';
import './tools.css';

/** Gives the whole screen to the holder that it is in, or else to its player. */
export function FullScreenButton(): JSX.Element {
  const [shown, setShown] = useState(projection.read());
  useLayoutEffect(() => {
    const stop = projection.subscribe(() => setShown(projection.read()));
    return () => {
      stop();
      // A holder may outlive its button. One that goes too must give the page back.
      setTimeout(
        () => projection.read()?.holder.isConnected === false && projection.read()?.leave(),
      );
    };
  }, []);
  return (
    <ToolButton
      icon={shown ? 'leave' : 'enter'}
      label={shown ? messages.tools.leaveFullScreen : messages.tools.fullScreen}
      onClick={({ currentTarget }) =>
        shown ? shown.leave() : project(holderOf(currentTarget), currentTarget)
      }
    />
  );
}
