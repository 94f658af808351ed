// nbgrader's markers, which fence off what students must not see.

export type Secret = 'solution' | 'hidden';

const MARKER = /^[\s#/*=<!-]*(BEGIN|END)[ _]+(SOLUTION|MARK[ _]SCHEME|HIDDEN[ _]+TESTS?)\b/i;

export interface Marker {
  readonly secret: Secret;
  readonly begins: boolean;
}

/** The marker that a line is, if it is one. A sentence that only starts with the words is not. */
export function markerOn(line: string): Marker | undefined {
  const [whole, end, what] = MARKER.exec(line) ?? [];
  if (!whole) return undefined;
  const isSentence = /\p{L}/u.test(line.slice(whole.length)) && whole !== whole.toUpperCase();
  if (isSentence) return undefined;
  return { secret: /^h/i.test(what) ? 'hidden' : 'solution', begins: /^b/i.test(end) };
}

export function hasMarker(text: string, secret: Secret): boolean {
  return text.split('\n').some((line) => markerOn(line)?.secret === secret);
}

/** Some text between a pair of markers. `comment` starts a comment, or is empty in a text cell. */
export function fencedOff(text: string, secret: Secret, comment: string): string {
  const lead = comment === '' ? '===' : comment === '#' ? '###' : comment;
  const words = secret === 'hidden' ? 'HIDDEN TESTS' : 'SOLUTION';
  const line = (end: string): string => `${lead} ${end} ${words}${comment ? '' : ' ==='}`;
  return [line('BEGIN'), text, line('END')].join('\n');
}
