import type { Input } from './run.ts';

/** The lines that a reader has typed for a program, as they are stored with it. */
export interface TypedInput {
  readonly input?: string;
  /** The reader has said that no more lines will come. */
  readonly isInputEnded?: boolean;
}

export type InputChange = <T extends TypedInput>(typed: T) => T;

export function inputOf({ input = '', isInputEnded }: TypedInput): Input {
  return { text: input, isOpen: !isInputEnded };
}

/** Adds one line, or many. A last line break that came with a paste is not a further, empty line. */
export function addInput(lines: string): InputChange {
  const text = `${lines.replace(/\r\n?/g, '\n').replace(/\n$/, '')}\n`;
  return (typed) => ({ ...typed, input: (typed.input ?? '') + text });
}

/** Says that no more will come, after any lines that were typed and not yet sent. */
export function endInput(lines: string): InputChange {
  return (typed) => ({ ...(lines ? addInput(lines)(typed) : typed), isInputEnded: true });
}

/** Keeps only the start of the input, so that the program asks for the rest again. */
export function rewindInput(length: number): InputChange {
  return (typed) => ({
    ...typed,
    input: typed.input?.slice(0, length) || undefined,
    isInputEnded: undefined,
  });
}
