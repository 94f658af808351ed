import type { ComponentChildren } from 'preact';
import { callMarks } from './step-marks.ts';
import type { Token } from './tokens.ts';
import './awaited-call.css';

/** A line's tokens, each as `draw` has it, with a mark round each call that a frame waits for. */
export function markedTokens(
  tokens: readonly Token[],
  digits: string | undefined,
  draw: (token: Token) => ComponentChildren,
): ComponentChildren {
  function within(from: number, to = Infinity): ComponentChildren {
    let at = 0;
    return tokens.map(({ text, kind }) => {
      const part = text.slice(Math.max(0, from - at), Math.max(0, to - at));
      at += text.length;
      return part ? draw({ text: part, kind }) : null;
    });
  }
  const marks = callMarks(digits);
  return [
    within(0, marks[0]?.from),
    marks.map(({ from, to, className }, index) => [
      <mark class={className}>{within(from, to)}</mark>,
      within(to, marks[index + 1]?.from),
    ]),
  ];
}
