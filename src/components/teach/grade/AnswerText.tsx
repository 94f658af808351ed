import type { JSX } from 'preact';
import type { AnswerText as Answer } from '../../../lib/exercises/exercise.ts';
import type { Language } from '../../../lib/languages/languages.ts';
import { Code } from '../../exercises/Code.tsx';
import { studentMessages as words } from './student-messages.ts';

interface Props {
  readonly answer: Answer;
  readonly language: Language;
  /** It is sentences, and not a value or a list of moves. */
  readonly isProse?: boolean;
}

/** An edited hand-in can hold an answer of any length. */
const MOST_CHARACTERS = 20_000;

export function AnswerText({ answer, language, isProse }: Props): JSX.Element {
  const isCut = answer.text.length > MOST_CHARACTERS;
  const text = answer.text.slice(0, MOST_CHARACTERS).trimEnd() + (isCut ? '…' : '');
  if (answer.isCode && text) return <Code text={text} language={language} />;
  return (
    <p class={isProse ? 'grade-given is-prose' : 'grade-given'} dir="auto">
      {text || words.emptyAnswer}
    </p>
  );
}
