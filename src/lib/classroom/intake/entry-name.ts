// Code page 437 from 128 up: the zip format's default, which Windows still writes.
const DOS_HIGH =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
  '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Goes by the bytes and not by the entry's UTF-8 flag, which macOS leaves unset. */
export function decodeEntryName(bytes: Uint8Array): string {
  let name: string;
  try {
    name = utf8.decode(bytes);
  } catch {
    name = Array.from(bytes, (byte) => DOS_HIGH[byte - 128] ?? String.fromCharCode(byte)).join('');
  }
  return name.normalize('NFC').replaceAll('\\', '/');
}
