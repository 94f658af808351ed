import { Unchanged } from '../common/Unchanged.tsx';
import { hangOf } from './hang.ts';
import { markedTokens } from './marked-tokens.tsx';
import { markClass, type StepMarks } from './step-marks.ts';
import type { Token, TokenLines } from './tokens.ts';
import './editor.css';

interface Props {
  readonly lines: TokenLines;
  readonly marks?: StepMarks | null;
}

const drawToken = ({ text, kind }: Token) => (
  <span style={kind === 'plain' ? undefined : `color:var(--code-${kind})`}>{text}</span>
);

/** Code laid out as the editor lays it out, so that nothing moves when the editor takes over. */
export function StaticCode({ lines, marks }: Props) {
  return (
    <pre class="editor-static" translate={false}>
      {lines.map((tokens, index) => {
        const line = index + 1;
        const [state, calls] = [marks?.states.get(line), marks?.calls.get(line)];
        const draw = () => (
          <code
            class={markClass(state)}
            data-line={line}
            aria-current={marks?.current === line ? 'step' : undefined}
            style={`--hang:${hangOf(tokens.map(({ text }) => text).join(''))}ch`}
          >
            {markedTokens(tokens, calls, drawToken)}
            {'\n'}
          </code>
        );
        return <Unchanged key={line} signs={[tokens, state, calls]} draw={draw} />;
      })}
    </pre>
  );
}
