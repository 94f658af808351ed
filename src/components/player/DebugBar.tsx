import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Recording } from '../../lib/trace/timeline.ts';
import { type Moment, momentAt } from '../views/moment.ts';
import { findBreakpoint } from './breakpoints.ts';
import { messages } from './debug-messages.ts';
import { stepOut, stepOver } from './debug-steps.ts';
import { changeFinder, type LastChange, MOST_ENTRIES_SEARCHED } from './last-change.ts';
import { Sentence } from './Sentence.tsx';
import type { Debugging } from './use-debugging.ts';
import './debug.css';

interface DebugBarProps extends Debugging {
  recording: Recording;
  moment: Moment;
  step: number;
  go(step: number): void;
}

function describeChange(
  { recording, moment }: DebugBarProps,
  { step: at, name, changes }: LastChange,
): string {
  const snapshot = recording.at(at);
  const { show } = momentAt(recording, at, { nameOf: moment.nameOf });
  const { place, kind, after } = changes[changes.length - 1];
  // A change shows at the step after the line that made it, and after any call on that line.
  const before = recording.at(Math.max(0, at - 1));
  const isBack = before.kind === 'return' && before.depth > 1;
  const cause =
    snapshot.kind === 'call' && kind === 'add' && place.kind === 'variable'
      ? snapshot.position
      : isBack
        ? before.frame(before.depth - 2).position
        : before.position;
  const line = moment.lineOf(cause);
  if (kind === 'remove') return messages.removed(name, line, at);
  if (kind === 'add') return messages.made(name, show(after, 20), line, at);
  const [was, now] = [show(changes[0].before, 20), show(after, 20)];
  return was === now
    ? messages.setAgain(name, now, line, at)
    : messages.changed(name, was, now, line, at);
}

export function DebugBar(props: DebugBarProps): JSX.Element {
  const { recording, step, go, breakpoints, asked } = props;
  const [missedAt, setMissedAt] = useState<number | null>(null);
  const findChange = useMemo(() => changeFinder(recording), [recording, recording.length]);
  const search = asked && findChange(asked.place, asked.name, step);
  const changedAt = search?.found?.step ?? null;
  const earlier =
    asked && step > 0 && changedAt === step ? findChange(asked.place, asked.name, step - 1) : null;
  const target = changedAt === step ? (earlier?.found?.step ?? null) : changedAt;

  function toBreakpoint(direction: 1 | -1): void {
    const found = findBreakpoint(recording, step, direction, breakpoints.has);
    setMissedAt(found === null ? step : null);
    if (found !== null) go(found);
  }
  function answer(): string {
    if (missedAt === step && breakpoints.size > 0) return messages.noBreakpoint;
    if (!asked || missedAt === step) return messages.hint;
    const told = search?.found
      ? describeChange(props, search.found)
      : messages.unchanged(asked.name);
    return search?.isPartial ? messages.partial(told, MOST_ENTRIES_SEARCHED) : told;
  }

  // The buttons are not drawn again at each step, so they look up what to do when pressed.
  const actions = {
    over: () => go(stepOver(recording, step)),
    out: () => go(stepOut(recording, step)),
    previous: () => toBreakpoint(-1),
    next: () => toBreakpoint(1),
  };
  const latest = useRef(actions);
  latest.current = actions;
  const [buttons] = useState(() =>
    (Object.keys(actions) as (keyof typeof actions)[]).map((name) => (
      <button key={name} type="button" class="button small" onClick={() => latest.current[name]()}>
        {messages[name]}
      </button>
    )),
  );

  return (
    <div class="debug-bar no-print" onFocusOut={() => setMissedAt(null)}>
      {buttons}
      <div class="debug-answer">
        <p aria-live="polite">
          <Sentence text={answer()} />
        </p>
        {asked && (
          <button
            type="button"
            class="button small"
            aria-disabled={target === null}
            onClick={() => target !== null && go(target)}
          >
            {changedAt === step ? messages.earlier : messages.go}
          </button>
        )}
      </div>
    </div>
  );
}
