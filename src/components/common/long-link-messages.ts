import { allOf, formatCount } from '../../lib/common/counted.ts';
import type { LinkPlace } from '../../lib/common/link-limits.ts';

// Apart from `messages.ts`, which every lesson loads.
export const longLinkMessages = {
  name: 'Too long for some places',
  places: {
    googleClassroom: 'Google Classroom',
    qrCode: 'a QR code',
  } satisfies Record<LinkPlace, string>,
  holds: (place: string, most: number): string => `${place} (at most ${formatCount(most)})`,
  tooLong: (length: number, places: string[]): string =>
    `This link has ${formatCount(length)} characters, too many for ${allOf(places)}. ` +
    'It opens in a browser, but try it wherever you post it, or give the file instead.',
  noLink: (most: number): string =>
    `This is too large for a link, which has at most ${formatCount(most)} characters, so it travels as a file.`,
  saveFile: 'Save the file',
};
