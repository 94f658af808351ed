const MAX_CHARACTERS = 60;
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** Turns a user's text into a name that every file system takes, keeping letters of any script. */
export function safeFileName(text: string, extension: string): string {
  const words = text.normalize('NFC').replace(/[^\p{L}\p{M}\p{N}]+/gu, '-');
  const stem = [...words].slice(0, MAX_CHARACTERS).join('').replace(/^-|-$/g, '') || 'untitled';
  return `${RESERVED_ON_WINDOWS.test(stem) ? `${stem}-file` : stem}.${extension}`;
}
