import { messages } from '../../trace/instrument/messages.ts';
import { isObject, ownValue, unbound } from '../../trace/recorder/intrinsics.ts';
import { proxyTargets } from '../../trace/recorder/kinds.ts';
import { BROWSER_NAMES } from '../left-out.ts';
import type { Session } from './session.ts';

const exec = unbound<RegExpExecArray | null>(RegExp.prototype.exec);
const UNKNOWN_NAME = /^'(.+)' is not defined$/;

/** Looks at each error that the program catches, which would otherwise hide a missing feature. */
export function watchCaught(session: Session): (error: unknown) => void {
  return (error) => {
    if (!isObject(error) || proxyTargets.has(error)) return;
    const message = ownValue(error, 'message');
    if (typeof message !== 'string') return;
    const name = exec(UNKNOWN_NAME, message)?.[1];
    if (name && exec(BROWSER_NAMES, name)) session.note(messages.whyLeftOut(name));
  };
}
