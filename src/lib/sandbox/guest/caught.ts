import { messages } from '../../trace/instrument/messages.ts';
import {
  apply,
  defineProperty,
  isObject,
  newWeakMap,
  ownValue,
  setPrototypeOf,
  unbound,
} from '../../trace/recorder/intrinsics.ts';
import { errorText, proxyTargets } from '../../trace/recorder/kinds.ts';
import { BROWSER_NAMES } from '../left-out.ts';
import { intercept } from './environment.ts';
import type { Kit } from './libraries.ts';
import type { Session } from './session.ts';

const { parse, stringify } = JSON;
const plainText = Object.prototype.toString;
const { defineProperty: tryToDefine } = Reflect;
const exec = unbound<RegExpExecArray | null>(RegExp.prototype.exec);
const UNKNOWN_NAME = /^'(.+)' is not defined$/;
/** The engine's lines name places in the instrumented code, which mean nothing to a reader. */
const ENGINES_STACK = /^( {4}at |$)/;

function replace(error: object, key: string, value: string): void {
  tryToDefine(error, key, setPrototypeOf({ value, writable: true, configurable: true }, null));
}

/** Gives what to do with each error that the program catches: it may print it, or hide it. */
export function watchCaught(session: Session): (error: unknown) => void {
  const seen = newWeakMap<true>();
  return (error) => {
    if (!isObject(error) || proxyTargets.has(error) || seen.has(error)) return;
    seen.set(error, true);
    const message = ownValue(error, 'message');
    const stack = ownValue(error, 'stack');
    if (typeof message !== 'string' || typeof stack !== 'string') return;
    const name = exec(UNKNOWN_NAME, message)?.[1];
    if (name && exec(BROWSER_NAMES, name)) session.note(messages.whyLeftOut(name));
    const { probes } = session.recorder;
    const reworded = parse(session.host.reword(stringify(message), probes.thrownSite()));
    if (reworded !== message) replace(error, 'message', reworded);
    if (exec(ENGINES_STACK, stack)) replace(error, 'stack', errorText(error));
    probes.changed(null, error);
  };
}

/** What Node's errors have and the engine's lack. */
export function extendErrors(kit: Kit): void {
  const captureStackTrace = (error: object): void => replace(error, 'stack', errorText(error));
  defineProperty(Error, 'captureStackTrace', {
    value: captureStackTrace,
    writable: true,
    configurable: true,
  });

  const value = intercept(parse, {
    apply(_, self, args) {
      try {
        return apply(parse, self, args);
      } catch (error) {
        kit.session.recorder.probes.stepOf(error);
        const [text] = args;
        const isPlain = isObject(error) && (!isObject(text) || text.toString === plainText);
        const fault =
          isPlain && kit.load<(text: string) => string | null>('json-faults')(`${text}`);
        if (fault) replace(error, 'message', fault);
        throw error;
      }
    },
  });
  defineProperty(JSON, 'parse', { value });
}
