// nbgrader's markers, which fence off what students must not see.

export type Secret = 'solution' | 'hidden';

const MARKER = /^[\s#/*=<!-]*(BEGIN|END)[ _]+(SOLUTION|MARK[ _]SCHEME|HIDDEN[ _]+TESTS?)\b/i;

/** A slip in the capitals must not show students what was meant to be hidden. */
const MISSPELT = /^[\s#/*=<!-]*(BEGIN|END)[ _]*(SOL[UTI][A-Z]*|SLO?UT[A-Z]*|HID[A-Z]*)/;

export interface Marker {
  readonly secret: Secret;
  readonly begins: boolean;
}

/** The marker that a line is, if it is one. A sentence that only starts with the words is not. */
export function markerOn(line: string): Marker | undefined {
  const [whole, end, what] = MARKER.exec(line) ?? MISSPELT.exec(line) ?? [];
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

/** Lines that are all shown to students, or all kept from them. */
export interface Passage {
  readonly text: string;
  readonly isSecret: boolean;
}

/** A text, cut at its markers. They need not pair up, as they may be half typed. */
export function passagesOf(text: string): Passage[] {
  const passages = [{ lines: [] as string[], isSecret: false }];
  for (const line of text.split('\n')) {
    const marker = markerOn(line);
    if (marker) passages.push({ lines: [], isSecret: marker.begins });
    else passages[passages.length - 1].lines.push(line);
  }
  return passages
    .filter(({ lines }) => lines.length > 0)
    .map(({ lines, isSecret }) => ({ text: lines.join('\n'), isSecret }));
}
