const BASE_64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const NOT_ASCII = /[^\0-\x7f]/;
/** Arguments to one call, well within the engine's limit. */
const PIECE = 8192;
/** One character of UTF-8 above ASCII, or a byte that belongs to none. */
const SEQUENCE =
  /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g;

/** Bytes are held here as a string, one to a character, as the engine's own functions are quickest on those. */
export function bytesOf(binary: string): Uint8Array {
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

export function binaryOf(bytes: Uint8Array): string {
  let binary = '';
  for (let at = 0; at < bytes.length; at += PIECE) {
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + PIECE));
  }
  return binary;
}

function fromUtf8(sequence: string): string {
  try {
    return decodeURIComponent(escape(sequence));
  } catch {
    return '\ufffd';
  }
}

function toBase64(binary: string): string {
  return binary.replace(/[\s\S]{1,3}/g, (group) => {
    const bits = (group.charCodeAt(0) << 16) | (group.charCodeAt(1) << 8) | group.charCodeAt(2);
    const digits = [18, 12, 6, 0].map((shift) => BASE_64[(bits >> shift) & 63]).join('');
    return digits.slice(0, group.length + 1).padEnd(4, '=');
  });
}

function fromBase64(text: string): string {
  const digits = text
    .replaceAll('-', '+')
    .replaceAll('_', '/')
    .replace(/[^A-Za-z\d+/]/g, '');
  return digits.replace(/.{1,4}/g, (group) => {
    const bits = [...group.padEnd(4, 'A')].reduce(
      (all, digit) => (all << 6) | BASE_64.indexOf(digit),
      0,
    );
    return String.fromCharCode(bits >> 16, (bits >> 8) & 255, bits & 255).slice(
      0,
      group.length - 1,
    );
  });
}

interface Encoding {
  encode(text: string): string;
  decode(binary: string): string;
}

const latin1: Encoding = { encode: (text) => text, decode: (binary) => binary };

export const ENCODINGS: Record<string, Encoding> = {
  utf8: {
    encode: (text) =>
      NOT_ASCII.test(text)
        ? unescape(encodeURIComponent(text.replace(/\p{Cs}/gu, '\ufffd')))
        : text,
    decode: (binary) => binary.replace(SEQUENCE, fromUtf8),
  },
  hex: {
    encode: (text) =>
      text.replace(/..?/g, (pair) => String.fromCharCode(Number.parseInt(pair, 16))),
    decode: (binary) =>
      binary.replace(/[\s\S]/g, (byte) => byte.charCodeAt(0).toString(16).padStart(2, '0')),
  },
  base64: { encode: fromBase64, decode: toBase64 },
  latin1,
  binary: latin1,
  ascii: latin1,
};
