import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Recording } from '../../lib/trace/timeline.ts';
import { messages } from './messages.ts';
import { Panel } from './Panel.tsx';

const TAIL_LENGTH = 4000;

export function OutputView({
  recording,
  step,
}: {
  recording: Recording;
  step: number;
}): JSX.Element {
  const { output } = recording.at(step);
  const body = useRef<HTMLDivElement>(null);
  // Laying out a megabyte is slow, so the whole text is shown only until it next changes.
  const [wholeAt, setWholeAt] = useState(0);
  const isCut = output.length > TAIL_LENGTH && wholeAt !== output.length;
  useLayoutEffect(() => body.current?.scrollTo(0, body.current.scrollHeight), [output.length]);

  const { title, text, empty, showAll } = messages.output;
  return (
    <Panel name="output" title={title} contents={text} bodyRef={body}>
      {isCut && (
        <button type="button" class="button small quiet" onClick={() => setWholeAt(output.length)}>
          {showAll}
        </button>
      )}
      {output ? (
        <pre>{isCut ? `…${output.slice(-TAIL_LENGTH)}` : output}</pre>
      ) : (
        <p class="panel-empty">{empty}</p>
      )}
    </Panel>
  );
}
