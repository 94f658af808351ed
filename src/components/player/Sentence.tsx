import type { ComponentChildren, JSX } from 'preact';
import { partsOf } from './ticks.ts';

/** A line could break inside `->`, `-=` or `--`, after the hyphen. */
const withWholeSigns = (code: string): ComponentChildren =>
  code
    .split(/(-[->=])/)
    .map((part, index) => (index % 2 ? <span class="sign">{part}</span> : part));

/** Text in which backticks mark code. */
export function Sentence({ text }: { text: string }): JSX.Element {
  return (
    <>
      {partsOf(text).map((part, index) => (index % 2 ? <code>{withWholeSigns(part)}</code> : part))}
    </>
  );
}
