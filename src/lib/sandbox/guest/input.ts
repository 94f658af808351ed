import { sliceText, toText, unbound } from '../../trace/recorder/intrinsics.ts';
import { addGlobal } from './environment.ts';
import type { Session } from './session.ts';

const indexOf = unbound<number>(String.prototype.indexOf);

export type StandardInput = ReturnType<typeof createInput>;

/** Standard input, taken a whole line at a time, so that a run with more lines repeats this one. */
export function createInput(session: Session) {
  let at = 0;

  /** The next line with its line break; null at the end of the file. */
  function line(): string | null {
    const { text, isOpen } = session.options.input;
    let end = indexOf(text, '\n', at) + 1;
    if (end === 0 && isOpen) session.recorder.writer.halt('input');
    end ||= text.length;
    if (at === end) return null;
    const taken = sliceText(text, at, end);
    at = end;
    session.aside('typed', taken);
    return taken;
  }

  function rest(): string {
    let text = '';
    for (let next = line(); next !== null; next = line()) text += next;
    return text;
  }

  /** Shows a question that is no part of the output, and gives the line typed, without its break. */
  function ask(question: string): string | null {
    if (question) session.aside('question', question);
    const typed = line();
    if (typed === null || typed[typed.length - 1] !== '\n') return typed;
    return sliceText(typed, 0, typed[typed.length - 2] === '\r' ? -2 : -1);
  }

  return { line, rest, ask };
}

/** A browser's three dialogs. */
export function addDialogs(session: Session, { ask }: StandardInput): void {
  addGlobal('alert', function alert(...words: unknown[]) {
    session.write(`${words.length > 0 ? toText(words[0]) : ''}\n`);
  });
  addGlobal('prompt', function prompt(question: unknown = '', usual: unknown = '') {
    const answer = ask(toText(question));
    return answer === '' ? toText(usual) : answer;
  });
  addGlobal('confirm', function confirm(question: unknown = '') {
    return /^\s*(y|yes|ok|okay|true|1)\s*$/i.test(ask(toText(question)) ?? '');
  });
}
