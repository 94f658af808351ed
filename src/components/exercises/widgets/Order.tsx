import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { indentAt, type PlacedLine, readPlaced } from '../../../lib/exercises/kinds/order-lines.ts';
import type { OrderTask } from '../../../lib/exercises/task.ts';
import { CodeLines } from '../Code.tsx';
import { messages as all } from '../messages.ts';
import { type LineMove, withLine, withMove } from './order-moves.ts';
import type { WidgetProps } from './widget.ts';
import './order.css';

const messages = all.order;

const TOOLS: readonly { move: LineMove; key: string; icon: string }[] = [
  { move: 'up', key: 'ArrowUp', icon: 'M12 19V5M6 11l6-6 6 6' },
  { move: 'down', key: 'ArrowDown', icon: 'M12 5v14M6 13l6 6 6-6' },
  { move: 'outdent', key: 'ArrowLeft', icon: 'M4 5v14M20 12H8M13 7l-5 5 5 5' },
  { move: 'indent', key: 'ArrowRight', icon: 'M20 5v14M4 12h12M11 7l5 5-5 5' },
  { move: 'remove', key: 'Delete', icon: 'M6 6l12 12M18 6 6 18' },
];

export function Order({ variant, answer, onChange }: WidgetProps<OrderTask>): JSX.Element {
  const { task, language } = variant;
  const placed = readPlaced(task, answer);
  const [chosen, setChosen] = useState(-1);
  const [news, setNews] = useState('');
  const root = useRef<HTMLDivElement>(null);
  const refocus = useRef<string | null>(null);
  const isPlaced = (line: number): boolean => placed.some(([other]) => other === line);
  const tools = TOOLS.filter(({ move }) => task.indents || !move.endsWith('dent'));

  // A button that moves in the page, or leaves it, loses the focus.
  useLayoutEffect(() => {
    if (refocus.current) root.current?.querySelector<HTMLElement>(refocus.current)?.focus();
    refocus.current = null;
  });

  function put(next: PlacedLine[], line: number): void {
    const at = next.findIndex(([other]) => other === line);
    const text = task.lines[line];
    const level = task.indents && at >= 0 ? next[at][1] : null;
    setNews(at < 0 ? messages.removed(text) : messages.placed(text, at + 1, next.length, level));
    setChosen(line);
    onChange(next);
  }

  function toggle(line: number): void {
    put(isPlaced(line) ? withMove(placed, line, 'remove') : withLine(task, placed, line), line);
  }

  function onKeyDown(line: number, event: KeyboardEvent): void {
    const tool = tools.find(({ key }) => key === event.key);
    if (!tool) return;
    event.preventDefault();
    refocus.current = `[data-${tool.move === 'remove' ? 'line' : 'placed'}="${line}"]`;
    put(withMove(placed, line, tool.move), line);
  }

  return (
    <div class="exercise-order" ref={root}>
      <fieldset class="exercise-pool">
        <legend class="eyebrow">{messages.pool}</legend>
        {task.lines.map((text, line) => (
          <button
            key={line}
            type="button"
            data-line={line}
            aria-pressed={isPlaced(line)}
            onClick={() => toggle(line)}
          >
            <CodeLines text={text} language={language} />
          </button>
        ))}
      </fieldset>
      <fieldset>
        <legend class="eyebrow">{messages.own}</legend>
        <div class="exercise-code exercise-placed">
          {task.head.length > 0 && <CodeLines text={task.head.join('\n')} language={language} />}
          {placed.map(([line, level]) => (
            <button
              key={line}
              type="button"
              data-placed={line}
              aria-pressed={line === chosen}
              aria-keyshortcuts={tools.map(({ key }) => key).join(' ')}
              style={`--margin:${indentAt(task, level)}`}
              onClick={() => setChosen(line)}
              onKeyDown={(event) => onKeyDown(line, event)}
            >
              <CodeLines text={task.lines[line]} language={language} />
            </button>
          ))}
          {placed.length === 0 && <p class="exercise-gap">{messages.empty}</p>}
          {task.foot.length > 0 && <CodeLines text={task.foot.join('\n')} language={language} />}
        </div>
      </fieldset>
      <fieldset class="exercise-line-tools row no-print" aria-label={messages.tools}>
        {tools.map(({ move, icon }) => (
          <button
            key={move}
            type="button"
            class="button icon"
            aria-label={messages[move]}
            title={messages[move]}
            aria-disabled={!isPlaced(chosen)}
            onClick={() => isPlaced(chosen) && put(withMove(placed, chosen, move), chosen)}
          >
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d={icon} />
            </svg>
          </button>
        ))}
      </fieldset>
      <p class="visually-hidden" aria-live="polite">
        {news}
      </p>
    </div>
  );
}
