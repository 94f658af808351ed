import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Place } from '../../../lib/trace/timeline.ts';
import { messages } from '../messages.ts';
import { Panel } from '../Panel.tsx';
import { Slot } from '../Slot.tsx';
import './stack.css';

export interface Field {
  readonly name: string;
  readonly text: string;
  readonly place: Place;
  readonly isChanged: boolean;
}

export interface FrameRow {
  /** Stays with the frame, so that only a new one slides in. */
  readonly key: number;
  readonly name: string;
  readonly status: string;
  readonly state: 'current' | 'waiting' | 'done' | 'illegal';
  readonly fields: readonly Field[];
}

interface FramePileProps {
  title: string;
  note: string;
  size: number;
  /** Row 0 is drawn first: the top of a stack, or the front of a queue. */
  row(index: number): FrameRow;
  /** Empty places above the top, up to the deepest point so far. Null for a queue, which hangs. */
  room: number | null;
  /** Changes with the step, which brings the first row back into view. */
  moment: unknown;
}

const FIRST_ROWS = 10;
const MORE_ROWS = 100;
const MOST_ROOM = 12;

function Row({ row }: { row: FrameRow }): JSX.Element {
  return (
    <li class={`frame is-${row.state}`}>
      <span class="frame-name">{row.name}</span>{' '}
      <span class="frame-status state-mark">{row.status}</span>{' '}
      <span class="frame-fields">
        {row.fields.map(({ name, text, place, isChanged }) => (
          <>
            <Slot place={place} name={name} isChanged={isChanged}>
              {name && <span class="slot-name">{name}=</span>}
              {text}
            </Slot>{' '}
          </>
        ))}
      </span>
    </li>
  );
}

/** Draws the first rows and the last, and folds those between. */
export function FramePile({ title, note, size, row, room, moment }: FramePileProps): JSX.Element {
  const body = useRef<HTMLDivElement>(null);
  const [opened, setOpened] = useState({ moment, rows: FIRST_ROWS });
  const wanted = opened.moment === moment ? opened.rows : FIRST_ROWS;
  const first = size > wanted + 2 ? wanted : size;
  useLayoutEffect(() => body.current?.scrollTo(0, 0), [moment]);

  const draw = (index: number): JSX.Element => {
    const drawn = row(index);
    return <Row key={drawn.key} row={drawn} />;
  };
  const rows = Array.from({ length: first }, (_, index) => draw(index));
  if (first < size) {
    const open = (): void => setOpened({ moment, rows: first + MORE_ROWS });
    rows.push(
      <li key="more" class="frame-fold">
        <button type="button" class="button small quiet" onClick={open}>
          {messages.stack.more(size - first - 1)}
        </button>
      </li>,
      draw(size - 1),
    );
  }

  return (
    <Panel name="stack" title={title} contents={messages.stack.frames} note={note} bodyRef={body}>
      {room !== null && <div class="frame-room" style={{ '--room': Math.min(room, MOST_ROOM) }} />}
      <ol class="frames">{rows}</ol>
      {size === 0 && <p class="panel-empty">{messages.stack.empty}</p>}
    </Panel>
  );
}
