import type { JSX } from 'preact';
import { type AssignmentProgress, statusOf } from '../../lib/classroom/in-progress/progress.ts';
import { useRootAttribute } from '../common/use-root-attribute.ts';
import { MARKS } from './Checklist.tsx';
import { messages } from './messages.ts';
import './results-strip.css';

/** As many marks as stay large across a school laptop. */
const MOST_IN_ROW = 24;
/** A taller strip would hide the work, so it scrolls away with the page. */
const MOST_ROWS_KEPT_IN_VIEW = 3;

interface ResultsStripProps {
  progress: AssignmentProgress;
  /** Which exercise is on screen. */
  index: number;
  onChoose: (id: string) => void;
}

/** The strip is one stop of the Tab key, and the arrows move within it. */
function moveFocus(event: JSX.TargetedKeyboardEvent<HTMLElement>): void {
  const marks = [...event.currentTarget.querySelectorAll('button')];
  const at = marks.indexOf(event.target as HTMLButtonElement);
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: marks.length - 1 }[event.key];
  if (to === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  marks[to]?.focus();
}

/** One large mark for each exercise, for a teacher who is walking past. */
export function ResultsStrip({ progress, index, onChoose }: ResultsStripProps): JSX.Element {
  const { exercises } = progress.handIn.assignment;
  const rows = Math.ceil(exercises.length / MOST_IN_ROW);
  useRootAttribute('data-strip-rows', String(rows));
  return (
    <div
      class="results-strip no-print"
      role="toolbar"
      aria-label={messages.results}
      data-stays={rows <= MOST_ROWS_KEPT_IN_VIEW}
      data-rows={rows}
      style={{ '--columns': Math.ceil(exercises.length / rows) }}
      onKeyDown={moveFocus}
    >
      {exercises.map(({ id }, place) => {
        const status = statusOf(progress, id);
        const name = messages.result(place, messages.status[status]);
        return (
          <button
            key={id}
            type="button"
            class={status === 'new' ? undefined : MARKS[status]}
            data-status={status}
            title={name}
            aria-label={name}
            aria-current={place === index ? 'step' : undefined}
            tabIndex={place === index ? 0 : -1}
            onClick={() => onChoose(id)}
          >
            <span>{place + 1}</span>
          </button>
        );
      })}
    </div>
  );
}
