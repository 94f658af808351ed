import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Recording } from '../../lib/trace/timeline.ts';
import { messages } from './messages.ts';
import { Panel } from './Panel.tsx';
import { useRoom } from './room.ts';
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

const REST_MILLISECONDS = 200;

const words = messages.output;

function draw({ kind, text }: Passage): JSX.Element | string {
  if (kind === 'printed') return text;
  return kind === 'typed' ? <kbd>{text}</kbd> : <i>{text}</i>;
}

export function OutputView({ recording, step, wholeAs, note, foot }: Props): JSX.Element {
  const body = useRef<HTMLDivElement>(null);
  const transcript = useMemo(() => transcriptOf(recording), [recording, recording.length]);
  const length = transcript.lengthAt(step);
  // The whole text is shown only until it next changes.
  const [wholeAt, setWholeAt] = useState<number | null>(null);
  const most = wholeAt === length ? Infinity : SHOWN_LENGTH;
  const start = Math.max(0, length - most);
  const end = wholeAs ? Math.min(transcript.length, length + most) : length;
  const isEndCut = !!wholeAs && end < transcript.length;

  // The browser snaps to the end of what is printed, so nothing is measured. Then it lets go, and the
  // reader can scroll. A question must stay in view when the panel changes size, too.
  const room = useRoom(body);
  useLayoutEffect(() => {
    const { style } = body.current as HTMLElement;
    style.scrollSnapType = 'y mandatory';
    const timer = setTimeout(() => style.removeProperty('scroll-snap-type'), REST_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [length, transcript, room]);
  const reached = transcript.slice(start, length);

  const showAll = (label: string): JSX.Element => (
    <button type="button" class="button small quiet" onClick={() => setWholeAt(length)}>
      {label}
    </button>
  );
  const hint = end > length && <span class="output-later">{words.later}</span>;
  return (
    <Panel
      name={foot ? 'output is-asking' : note ? 'output' : 'output is-plain'}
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
          {start > 0 && '…'}
          {reached.map(draw)}
          <span class={reached.at(-1)?.text.endsWith('\n') ? 'output-end' : 'output-end is-open'} />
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
