import { hangOf } from './hang.ts';
import type { StepMarks } from './step-marks.ts';
import type { TokenLines } from './tokens.ts';
import './editor.css';

interface Props {
  readonly lines: TokenLines;
  readonly marks?: StepMarks | null;
}

/** Code laid out as the editor lays it out, so that nothing moves when the editor takes over. */
export function StaticCode({ lines, marks }: Props) {
  return (
    <pre class="editor-static" translate={false}>
      {lines.map((tokens, line) => (
        <code
          key={line}
          class={
            marks?.states.has(line + 1) ? `editor-step is-${marks.states.get(line + 1)}` : undefined
          }
          aria-current={marks?.current === line + 1 ? 'step' : undefined}
          style={`--hang:${hangOf(tokens.map(({ text }) => text).join(''))}ch`}
        >
          {tokens.map(({ text, kind }, index) => (
            <span key={index} style={kind === 'plain' ? undefined : `color:var(--code-${kind})`}>
              {text}
            </span>
          ))}
          {'\n'}
        </code>
      ))}
    </pre>
  );
}
