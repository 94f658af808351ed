import type { InspectOptions } from '../guest/inspect.ts';
import type { Kit } from '../guest/libraries.ts';
import { type Callback, needFunction } from '../guest/node-errors.ts';
import type { BufferModule } from './buffer.ts';
import { isDeepEqual } from './deep-equal.ts';

const PROMISIFIED = Symbol.for('nodejs.util.promisify.custom');
const TAGGED_TYPES =
  'Date RegExp Map Set WeakMap WeakSet Promise ArrayBuffer DataView Uint8Array AsyncFunction GeneratorFunction';

const hasTag = (tag: string) => (value: unknown) =>
  Object.prototype.toString.call(value) === `[object ${tag}]`;

export default function util(kit: Kit) {
  const { format, load, asModule } = kit;

  function inspect(value: unknown, options?: InspectOptions | boolean, depth?: number | null) {
    const given = typeof options === 'object' && options ? options : { depth };
    return kit.inspect(value, given);
  }
  inspect.custom = Symbol.for('nodejs.util.inspect.custom');
  inspect.defaultOptions = {};

  function promisify(original: unknown): unknown {
    needFunction(original, 'original');
    if (original === setTimeout || original === setImmediate) {
      return load<Record<string, unknown>>('timers/promises')[original.name];
    }
    function promisified(this: unknown, ...args: unknown[]) {
      return new Promise((resolve, reject) => {
        const done = (error: unknown, value: unknown) => (error ? reject(error) : resolve(value));
        Reflect.apply(original as Callback, this, [...args, done]);
      });
    }
    Object.defineProperty(promisified, 'name', { value: original.name });
    return Reflect.get(original, PROMISIFIED) ?? promisified;
  }
  promisify.custom = PROMISIFIED;

  const callbackify = (original: (...args: unknown[]) => Promise<unknown>) =>
    function (this: unknown, ...args: unknown[]): void {
      const callback = args.pop();
      needFunction(callback);
      Reflect.apply(original, this, args).then(
        (value) => kit.loop.ticks.add(() => callback(null, value)),
        (error) => kit.loop.ticks.add(() => callback(error)),
      );
    };

  function inherits(child: { prototype: object }, parent: { prototype: object }): void {
    Object.defineProperty(child, 'super_', { value: parent, writable: true, configurable: true });
    Object.setPrototypeOf(child.prototype, parent.prototype);
  }

  const { TextEncoder, TextDecoder } = load<BufferModule>('buffer');
  return asModule('util', {
    format: (...args: unknown[]) => format(args),
    inspect,
    promisify,
    callbackify,
    inherits,
    isDeepStrictEqual: (a: unknown, b: unknown) => isDeepEqual(a, b, true),
    isArray: Array.isArray,
    deprecate: (original: unknown) => original,
    debuglog: () => () => {},
    styleText: (_style: unknown, text: string) => text,
    TextEncoder,
    TextDecoder,
    types: {
      ...Object.fromEntries(TAGGED_TYPES.split(' ').map((tag) => [`is${tag}`, hasTag(tag)])),
      isNativeError: hasTag('Error'),
      isTypedArray: (value: unknown) => ArrayBuffer.isView(value) && !(value instanceof DataView),
    },
  });
}
