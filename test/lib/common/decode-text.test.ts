import { expect, test } from 'vitest';
import { decodeText } from '../../../src/lib/common/decode-text.ts';

const TEXT = 'Zoë’s maze\r\n0,1\r\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a BOM', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16 LE', utf16(`\uFEFF${TEXT}`)],
  ['UTF-16 BE', utf16(`\uFEFF${TEXT}`).swap16()],
  ['UTF-16 with no BOM', utf16(TEXT)],
  ['Windows-1252', Buffer.from('Zo\xeb\x92s maze\r\n0,1\r\n', 'latin1')],
])('reads %s', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test('names a picture, and the place of other binary data', () => {
  expect(() => decodeText(Buffer.from('\x89PNG\r\n', 'latin1'))).toThrow(/picture \(PNG\)/);
  expect(() => decodeText(Buffer.from('a line\nab\0 and more'))).toThrow(/Line 2, column 3/);
});
