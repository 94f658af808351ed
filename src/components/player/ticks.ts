// Backticks mark code in a sentence, so a program's own travel as a character that is no text.
const TICK = '\uffff';

export const keepTicks = (text: string): string => text.replaceAll('`', TICK);

/** A sentence's parts, which are words and code by turns. */
export const partsOf = (sentence: string): string[] =>
  sentence.split('`').map((part) => part.replaceAll(TICK, '`'));
