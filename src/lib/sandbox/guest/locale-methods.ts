import { apply, concat, defineProperty, sliceText } from '../../trace/recorder/intrinsics.ts';
import { intercept } from './environment.ts';
import type { Kit } from './libraries.ts';
import type { Callback } from './node-errors.ts';

const METHODS: readonly (readonly [owner: object, name: string, inLibrary: string])[] = [
  [Number.prototype, 'toLocaleString', 'number'],
  [BigInt.prototype, 'toLocaleString', 'number'],
  [Array.prototype, 'toLocaleString', 'list'],
  [Date.prototype, 'toLocaleString', 'dateAndTime'],
  [Date.prototype, 'toLocaleDateString', 'date'],
  [Date.prototype, 'toLocaleTimeString', 'time'],
  [String.prototype, 'localeCompare', 'compare'],
];

/** Makes the methods that depend on language and place behave as Node's do. */
export function addLocaleMethods(kit: Kit): void {
  function replace(
    owner: object,
    name: string,
    call: NonNullable<ProxyHandler<Callback>['apply']>,
  ) {
    const value = intercept<Callback>(Reflect.get(owner, name), { apply: call });
    defineProperty(owner, name, { value, writable: true, configurable: true });
  }

  for (const [owner, name, inLibrary] of METHODS) {
    replace(owner, name, (method, self, args) => {
      if (self === null || self === undefined) return apply(method, self, args);
      return kit.load<Record<string, Callback>>('intl')[inLibrary](self, args[0], args[1], args[2]);
    });
  }
  for (const name of ['toString', 'toTimeString']) {
    replace(Date.prototype, name, (method, self) => {
      const text = apply(method, self, []) as string;
      return sliceText(text, -5) === '+0000' ? concat(text, ' (Coordinated Universal Time)') : text;
    });
  }
}
