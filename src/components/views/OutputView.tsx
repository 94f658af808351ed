import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Recording } from '../../lib/trace/timeline.ts';
import { messages } from './messages.ts';
import { Panel } from './Panel.tsx';
import { type Passage, transcriptOf } from './transcript.ts';

interface Props {
  readonly recording: Recording;
  readonly step: number;
  /** Also shows, faintly, what later steps will print. It names the text, as the run's own log. */
  readonly wholeAs?: string;
  /** Drawn beside the title. */
  readonly note?: ComponentChildren;
  readonly foot?: ComponentChildren;
}

/** Laying out a megabyte is slow, so only this much is drawn on either side of the step. */
const SHOWN_LENGTH = 4000;

const words = messages.output;

function draw({ kind, text }: Passage): JSX.Element | string {
  if (kind === 'printed') return text;
  return kind === 'typed' ? <kbd>{text}</kbd> : <i>{text}</i>;
}

export function OutputView({ recording, step, wholeAs, note, foot }: Props): JSX.Element {
  const body = useRef<HTMLDivElement>(null);
  const reached = useRef<HTMLSpanElement>(null);
  const transcript = useMemo(() => transcriptOf(recording), [recording, recording.length]);
  const length = transcript.lengthAt(step);
  // The whole text is shown only until it next changes.
  const [wholeAt, setWholeAt] = useState<number | null>(null);
  const most = wholeAt === length ? Infinity : SHOWN_LENGTH;
  const start = Math.max(0, length - most);
  const end = wholeAs ? Math.min(transcript.length, length + most) : length;
  const isEndCut = !!wholeAs && end < transcript.length;

  function showReached(): void {
    const view = body.current;
    const last = [...(reached.current?.getClientRects() ?? [])].at(-1);
    if (view) view.scrollBy(0, (last?.bottom ?? 0) + 8 - view.getBoundingClientRect().bottom);
  }
  useLayoutEffect(showReached, [length, transcript]);
  // The question must stay in view when the panel changes size, as it does in full screen.
  useEffect(() => {
    const observer = new ResizeObserver(showReached);
    if (body.current) observer.observe(body.current);
    return () => observer.disconnect();
  }, []);

  const showAll = (label: string): JSX.Element => (
    <button type="button" class="button small quiet" onClick={() => setWholeAt(length)}>
      {label}
    </button>
  );
  const hint = end > length && <span class="output-later">{words.later}</span>;
  return (
    <Panel
      name="output"
      title={words.title}
      contents={words.text}
      bodyRef={body}
      foot={foot}
      note={
        <>
          {hint}
          {note}
        </>
      }
    >
      {start > 0 && showAll(words.showEarlier)}
      {end > 0 ? (
        <pre {...(wholeAs && { role: 'log', 'aria-live': 'off', 'aria-label': wholeAs })}>
          <span ref={reached}>
            {start > 0 && '…'}
            {transcript.slice(start, length).map(draw)}
          </span>
          <span class="output-later">
            {transcript.slice(length, end).map(draw)}
            {isEndCut && '…'}
          </span>
        </pre>
      ) : (
        <p class="panel-empty">{words.empty}</p>
      )}
      {isEndCut && showAll(words.showLater)}
    </Panel>
  );
}
