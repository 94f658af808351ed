import type { JSX } from 'preact';
import { Markdown } from '../../common/Markdown.tsx';
import { Prose } from '../../exercises/Prose.tsx';

export function Prompt(props: {
  readonly text: string;
  readonly isMarkdown?: boolean;
}): JSX.Element | null {
  if (props.text.trim() === '') return null;
  return props.isMarkdown ? <Markdown text={props.text} /> : <Prose text={props.text} />;
}
