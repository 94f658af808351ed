import {
  concat,
  defineProperty,
  getPrototypeOf,
  unbound,
  unboundGetter,
} from '../../trace/recorder/intrinsics.ts';
import { opaqueLabels, textOf } from '../../trace/recorder/kinds.ts';
import { showScalar } from './inspect.ts';

const tagKey = Symbol.toStringTag;

/** Has the objects of a class drawn as a label, so that no picture shows a library's insides. */
export function drawAs(type: { prototype: object }, label: string): void {
  // The bundler has shortened the class's own name.
  defineProperty(type, 'name', { value: label });
  opaqueLabels.set(type.prototype, () => label);
}

/** Teaches the recorder the built-in objects that our own solvers never use. */
export function labelBuiltIns(): void {
  const time = unbound<number>(Date.prototype.getTime);
  const isoText = unbound<string>(Date.prototype.toISOString);
  const { isNaN: isInvalid } = Number;
  opaqueLabels.set(Date.prototype, (date) =>
    isInvalid(time(date)) ? 'Invalid Date' : isoText(date),
  );

  const source = unboundGetter<string>(RegExp.prototype, 'source');
  const flagNames = [
    'hasIndices',
    'global',
    'ignoreCase',
    'multiline',
    'dotAll',
    'unicode',
    'sticky',
  ];
  const flags = flagNames.map((name) => unboundGetter<boolean>(RegExp.prototype, name));
  opaqueLabels.set(RegExp.prototype, (pattern) => {
    let text = concat('/', source(pattern), '/');
    for (let i = 0; i < flags.length; i++) if (flags[i](pattern)) text += 'dgimsuy'[i];
    return text;
  });

  for (const { name, prototype } of [Number, String, Boolean, BigInt, Symbol]) {
    const unbox = unbound(prototype.valueOf);
    const mark = name === 'String' ? "'" : '';
    opaqueLabels.set(prototype, (box) =>
      concat('[', name, ': ', mark, showScalar(unbox(box)), mark, ']'),
    );
  }
  for (const { name, prototype } of [WeakMap, WeakSet]) {
    opaqueLabels.set(prototype, () => concat(name, ' { <items unknown> }'));
  }
  const iteratorPrototype = getPrototypeOf(getPrototypeOf([].values()));
  opaqueLabels.set(iteratorPrototype, (iterator) =>
    concat('Object [', textOf(iterator, tagKey) || 'Iterator', '] {}'),
  );
}
