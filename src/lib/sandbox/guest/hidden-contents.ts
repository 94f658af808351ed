// What `console.log` shows of promises, buffers, and the iterators of maps and sets.
import {
  apply,
  defineProperty,
  getPrototypeOf,
  newWeakMap,
} from '../../trace/recorder/intrinsics.ts';
import { opaqueLabels } from '../../trace/recorder/kinds.ts';
import { intercept } from './environment.ts';
import { type Contents, hidden } from './inspect.ts';
import type { Callback } from './node-errors.ts';
import type { Host } from './session.ts';

const MOST_BYTES = 50;

/** An iterator cannot be read without being used up, so each notes how to make another like it. */
function watchIterators() {
  const origins = newWeakMap<Contents>();
  for (const type of [Map, Set]) {
    for (const name of ['keys', 'values', 'entries']) {
      const value = intercept<Callback>(Reflect.get(type.prototype, name), {
        apply(method, self) {
          const iterator = apply(method, self, []) as object;
          origins.set(iterator, {
            brackets: [`[${type.name} ${name === 'entries' ? 'Entries' : 'Iterator'}] {`, '}'],
            entries: (show) =>
              [...(apply(method, self, []) as Iterable<unknown>)].map((item) => show(item)),
          });
          return iterator;
        },
      });
      defineProperty(type.prototype, name, { value });
    }
  }
  return origins;
}

function bufferContents(buffer: ArrayBuffer): Contents {
  const bytes = [...new Uint8Array(buffer.slice(0, MOST_BYTES))];
  const hex = bytes.map((byte) => byte.toString(16).padStart(2, '0')).join(' ');
  const more = buffer.byteLength - MOST_BYTES;
  const rest = more > 0 ? ` ... ${more} more byte${more > 1 ? 's' : ''}` : '';
  return {
    brackets: ['ArrayBuffer {', '}'],
    entries: () => [`[Uint8Contents]: <${hex}${rest}>`, `byteLength: ${buffer.byteLength}`],
  };
}

export function showHiddenContents({ promiseState, promiseResult }: Host): void {
  const iterators = watchIterators();
  const promisePrototype = Promise.prototype;
  const bufferPrototype = ArrayBuffer.prototype;
  opaqueLabels.set(bufferPrototype, () => 'ArrayBuffer');

  hidden.contentsOf = (object) => {
    const prototype = getPrototypeOf(object);
    if (prototype === bufferPrototype) return bufferContents(object as ArrayBuffer);
    if (prototype !== promisePrototype) return iterators.get(object) ?? null;
    const state = promiseState(object);
    const mark = state === 'rejected' ? '<rejected> ' : '';
    return {
      brackets: ['Promise {', '}'],
      entries: (show) => [state === 'pending' ? '<pending>' : mark + show(promiseResult(object))],
    };
  };
}
