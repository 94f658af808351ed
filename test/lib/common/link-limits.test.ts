import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { LINK_LIMITS, placesTooSmallFor } from '../../../src/lib/common/link-limits.ts';

test.each([
  [2024, []],
  [2025, ['googleClassroom']],
  [2953, ['googleClassroom']],
  [2954, ['googleClassroom', 'qrCode']],
])('a link of %i characters is too long for %j', (length, places) => {
  expect(placesTooSmallFor('x'.repeat(length))).toEqual(places);
});

test('the limit of a QR code is exactly what can be drawn', () => {
  const draw = (length) => encode('x'.repeat(length), { ecc: 'L' });
  expect(draw(LINK_LIMITS.qrCode).version).toBe(40);
  expect(() => draw(LINK_LIMITS.qrCode + 1)).toThrow();
});
