import type { JSX } from 'preact';
import { partsOf } from './ticks.ts';

/** Text in which backticks mark code. */
export function Sentence({ text }: { text: string }): JSX.Element {
  return <>{partsOf(text).map((part, index) => (index % 2 ? <code>{part}</code> : part))}</>;
}
