/** `structuredClone`, which belongs to browsers and Node, not to the language. */
export function clone(root: unknown): unknown {
  const copies = new Map<object, unknown>();

  function copy(value: unknown): unknown {
    if (typeof value === 'function' || typeof value === 'symbol') {
      const error = new Error(`${String(value)} could not be cloned.`);
      throw Object.assign(error, { name: 'DataCloneError' });
    }
    if (typeof value !== 'object' || value === null) return value;
    if (copies.has(value)) return copies.get(value);
    const made = emptyCopy(value);
    copies.set(value, made);
    if (value instanceof Map && made instanceof Map) {
      for (const [key, entry] of value) made.set(copy(key), copy(entry));
    } else if (value instanceof Set && made instanceof Set) {
      for (const item of value) made.add(copy(item));
    } else if (Array.isArray(made) || Object.getPrototypeOf(made) === Object.prototype) {
      for (const [key, field] of Object.entries(value)) {
        const open = { enumerable: true, writable: true, configurable: true };
        Object.defineProperty(made, key, { value: copy(field), ...open });
      }
    }
    return made;
  }

  return copy(root);
}

function emptyCopy(value: object): object {
  if (Array.isArray(value)) return Array(value.length);
  if (value instanceof Map) return new Map();
  if (value instanceof Set) return new Set();
  if (value instanceof Date) return new Date(value.getTime());
  if (value instanceof RegExp) return new RegExp(value);
  if (value instanceof Error) return Reflect.construct(value.constructor, [value.message]);
  if (value instanceof DataView) {
    return new DataView(value.buffer.slice(0), value.byteOffset, value.byteLength);
  }
  if (value instanceof Number || value instanceof String || value instanceof Boolean) {
    return Object(value.valueOf());
  }
  const isBuffer = ArrayBuffer.isView(value) || value instanceof ArrayBuffer;
  return isBuffer ? (value as Uint8Array).slice(0) : {};
}
