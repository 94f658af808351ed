import type { LinkPlace } from '../../lib/common/link-limits.ts';

const number = (value: number): string => value.toLocaleString('en');

// Apart from `messages.ts`, which every lesson loads.
export const longLinkMessages = {
  name: 'Too long for some places',
  places: {
    googleClassroom: 'Google Classroom',
    qrCode: 'a QR code',
  } satisfies Record<LinkPlace, string>,
  holds: (place: string, most: number): string => `${place} (at most ${number(most)})`,
  tooLong: (length: number, places: string[]): string =>
    `This link has ${number(length)} characters, too many for ${new Intl.ListFormat('en').format(places)}. ` +
    'It opens in a browser, but try it wherever you post it, or give the file instead.',
  noLink: (most: number): string =>
    `This is too large for a link, which has at most ${number(most)} characters, so it travels as a file.`,
  saveFile: 'Save the file',
};
