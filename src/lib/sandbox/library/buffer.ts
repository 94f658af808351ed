import type { Kit } from '../guest/libraries.ts';
import { coded } from '../guest/node-errors.ts';
import { binaryOf, bytesOf, ENCODINGS } from './encodings.ts';

const MOST_SHOWN = 50;

function encodingOf(name: unknown = 'utf8') {
  const key = `${name}`.toLowerCase().replace('-', '');
  if (Object.hasOwn(ENCODINGS, key)) return ENCODINGS[key];
  throw coded(new TypeError(`Unknown encoding: ${name}`), 'ERR_UNKNOWN_ENCODING');
}

const encode = (text: string, encoding?: unknown) => bytesOf(encodingOf(encoding).encode(text));

/** Node's `Buffer`, as far as reading input and changing encodings need it. */
export default function buffer({ session, asModule }: Kit) {
  class Bytes extends Uint8Array {
    override toString(encoding?: string, start?: number, end?: number): string {
      return encodingOf(encoding).decode(binaryOf(this.subarray(start, end)));
    }

    override slice(start?: number, end?: number): this {
      return this.subarray(start, end) as this;
    }

    write(text: string, offset = 0): number {
      const bytes = encode(text).subarray(0, this.length - offset);
      this.set(bytes, offset);
      return session.recorder.probes.changed(bytes.length, this);
    }

    equals(other: Uint8Array): boolean {
      return binaryOf(this) === binaryOf(other);
    }

    toJSON() {
      return { type: 'Buffer', data: [...this] };
    }

    [Symbol.for('nodejs.util.inspect.custom')](): string {
      const shown = this.toString('hex', 0, MOST_SHOWN).replace(/..(?!$)/g, '$& ');
      const more = this.length - MOST_SHOWN;
      return `<Buffer ${shown}${more > 0 ? ` ... ${more} more byte${more > 1 ? 's' : ''}` : ''}>`;
    }
  }

  function from(source: string | ArrayLike<number>, encoding?: unknown): Bytes {
    return new Bytes(typeof source === 'string' ? encode(source, encoding) : source);
  }

  const alloc = (size: number, fill: number | string = 0) =>
    new Bytes(size).fill(typeof fill === 'string' ? fill.charCodeAt(0) : fill);

  Object.defineProperty(Bytes, 'name', { value: 'Buffer' });
  const Buffer = Object.assign(Bytes as new (size: number) => Bytes, {
    from,
    alloc,
    allocUnsafe: alloc,
    concat: (parts: Uint8Array[]) => new Bytes(bytesOf(parts.map(binaryOf).join(''))),
    isBuffer: (value: unknown) => value instanceof Bytes,
    byteLength: (source: string, encoding?: string) => from(source, encoding).length,
  });

  return asModule('buffer', {
    Buffer,
    atob: (text: unknown) => ENCODINGS.base64.encode(`${text}`),
    btoa: (text: unknown) => ENCODINGS.base64.decode(`${text}`),
    TextEncoder: class TextEncoder {
      encode(text = '') {
        return encode(text);
      }
    },
    TextDecoder: class TextDecoder {
      decode(bytes: ArrayLike<number> = []) {
        return from(bytes).toString();
      }
    },
  });
}

export type BufferModule = ReturnType<typeof buffer>;
