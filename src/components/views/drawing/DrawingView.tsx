import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Recording } from '../../../lib/trace/timeline.ts';
import { type Drawing, drawingOf } from '../../../lib/turtle/drawing/drawing.ts';
import { Panel } from '../Panel.tsx';
import { shortCall } from '../short-call.ts';
import { useDragToPan } from '../use-drag-to-pan.ts';
import { useZoom } from '../use-zoom.tsx';
import { describeTurtle, shownTurtles } from './describe.ts';
import { Inset } from './Inset.tsx';
import { type Lighting, lightingAt } from './lighting.ts';
import { messages } from './messages.ts';
import { Picture } from './Picture.tsx';
import { StrokeList } from './StrokeList.tsx';
import './drawing.css';
import './layout.css';

interface Props {
  readonly recording: Recording;
  readonly step: number;
  /** The call that the reader points at in the tree. */
  readonly pointed: number | null;
  /** A small copy in the tree's corner, for when the panel is out of sight. */
  readonly isInset?: boolean;
  onGo?(step: number): void;
}

const ZOOMS = [1, 2, 4, 8, 16];

/** While a run goes on, its picture is laid out again only when it has grown by a quarter. */
const versionOf = ({ outcome, asides }: Recording): number =>
  outcome ? -1 : Math.floor(Math.log(asides.length + 1) / Math.log(1.25));

function captionOf(
  recording: Recording,
  drawing: Drawing,
  lighting: Lighting,
  step: number,
): string {
  const call = shortCall(recording, lighting.call);
  const count = drawing.countMadeIn(lighting);
  if (lighting.isPointed || count === 0) return messages.madeBy(call, count);
  return messages.madeSoFar(call, drawing.countMadeIn({ from: lighting.from, to: step }), count);
}

export function DrawingView({ recording, step, pointed, isInset, onGo }: Props): JSX.Element {
  const drawing = drawingOf(recording.asides);
  const body = useRef<HTMLDivElement>(null);
  const [isText, setText] = useState(false);
  const { zoom, buttons } = useZoom(ZOOMS, body);
  useDragToPan(body);

  const lighting = lightingAt(recording, step, pointed);
  const count = messages.count(drawing.countAt(step));
  const caption = lighting ? captionOf(recording, drawing, lighting, step) : '';
  const turtles = shownTurtles(drawing, step).slice(0, 1).map(describeTurtle);
  const picture = (
    <Picture
      class={isInset ? undefined : 'drawing'}
      drawing={drawing}
      version={versionOf(recording)}
      step={step}
      lighting={lighting}
      label={[count, ...turtles, caption].filter(Boolean).join('. ')}
      onGo={onGo}
    />
  );
  if (isInset) return <Inset>{picture}</Inset>;

  const note = (
    <>
      <span
        class={caption ? 'drawing-caption is-current state-mark' : 'drawing-caption'}
        title={caption || count}
      >
        {caption || count}
      </span>
      <button
        type="button"
        class="button small quiet"
        title={messages.asTextHint}
        aria-pressed={isText}
        onClick={() => setText(!isText)}
      >
        {messages.asText}
      </button>
      {buttons}
    </>
  );
  return (
    <Panel
      name="drawing"
      title={messages.title}
      contents={messages.contents}
      note={note}
      bodyRef={body}
    >
      {isText ? (
        <StrokeList drawing={drawing} step={step} lit={lighting} onGo={onGo} />
      ) : (
        <div class="drawing-sheet" style={{ '--zoom': zoom }}>
          {picture}
        </div>
      )}
    </Panel>
  );
}
