/** An error with one of Node's codes. */
export function coded<Made extends Error>(error: Made, code: string): Made & { code: string } {
  return Object.assign(error, { code });
}

function describe(value: unknown): string {
  if (value === null || value === undefined) return String(value);
  if (typeof value === 'function') return `function ${value.name}`;
  if (typeof value === 'object') return `an instance of ${value.constructor?.name ?? 'Object'}`;
  return `type ${typeof value} (${typeof value === 'string' ? `'${value}'` : String(value)})`;
}

/** Node's complaint about an argument, in its words. */
export function wrongType(name: string, wanted: string, value: unknown): TypeError {
  const message = `The "${name}" argument must be ${wanted}. Received ${describe(value)}`;
  return coded(new TypeError(message), 'ERR_INVALID_ARG_TYPE');
}

export type Callback = (...args: unknown[]) => unknown;

export function needFunction(value: unknown, name = 'callback'): asserts value is Callback {
  if (typeof value !== 'function') throw wrongType(name, 'of type function', value);
}
