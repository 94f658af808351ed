import { concat, keys, type List } from '../../trace/recorder/intrinsics.ts';

const { stringify } = JSON;

// QuickJS's `stringify` keeps an ordinary array of the objects it is inside, which a setter on
// `Array.prototype` would reach. So it is given only scalars.
export function listAsJson(list: List<string>): string {
  let text = '';
  for (let i = 0; i < list.length; i++) text += concat(i ? ',' : '', stringify(list[i]));
  return concat('[', text, ']');
}

export function recordAsJson(record: object): string {
  const names = keys(record);
  let text = '';
  for (let i = 0; i < names.length; i++) {
    text += concat(
      i ? ',"' : '"',
      names[i],
      '":',
      stringify((record as Record<string, unknown>)[names[i]]),
    );
  }
  return concat('{', text, '}');
}
