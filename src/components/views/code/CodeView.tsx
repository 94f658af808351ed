import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Position } from '../../../lib/trace/run.ts';
import { onWidthChange } from '../../common/on-width-change.ts';
import { messages as editorWords } from '../../editor/messages.ts';
import { markClass } from '../../editor/step-marks.ts';
import { useTokens } from '../../editor/use-tokens.ts';
import { bringIntoView } from '../bring-into-view.ts';
import { messages } from '../messages.ts';
import type { Moment } from '../moment.ts';
import { Panel } from '../Panel.tsx';
import { type CodeFile, colouredLines, lineNumbers, linesOf, shownLines } from './code-file.ts';
import { marksAt } from './marks-at.ts';
import { Tokens } from './Tokens.tsx';

export interface Breakpoints {
  has(position: Position): boolean;
  toggle(position: Position): void;
}

interface CodeViewProps {
  moment: Moment;
  files: readonly CodeFile[];
  /** Where the running function starts. It is kept in view if the current line allows. */
  head?: Position;
  isWrong?: boolean;
  breakpoints?: Breakpoints;
}

export function CodeView(props: CodeViewProps): JSX.Element {
  const { moment, files, head, isWrong, breakpoints } = props;
  const { snapshot, language } = moment;
  const words = messages.code;
  const body = useRef<HTMLDivElement>(null);
  const [opened, setOpened] = useState<{ moment: Moment; name: string } | null>(null);
  const name = opened?.moment === moment ? opened.name : snapshot.position.file;
  const file = files.find((each) => each.name === name) ?? files[0];

  const late = useTokens(file.colours ? '' : file.text, language);
  const lines = useMemo(() => {
    const tokens = file.colours ? colouredLines(file.text, file.colours) : late;
    const numbers = lineNumbers(file);
    const sources = linesOf(file.text);
    return shownLines(file).map((at) => {
      const text = <Tokens tokens={tokens[at] ?? []} />;
      return { line: at + 1, number: numbers[at], source: sources[at], text };
    });
  }, [file, late]);

  const lineIn = (position?: Position): number =>
    position?.file === file.name ? position.line : 0;
  const { states, current, end } = marksAt(moment, { name: file.name, rows: lines }, isWrong);
  const endNote = end && <span class="code-end">{end.note}</span>;

  function followLine(): void {
    const view = body.current;
    const row = view?.querySelector<HTMLElement>('[aria-current]');
    if (!view || !row) {
      view?.scrollTo(0, 0);
      return;
    }
    const lowest = row.offsetTop + row.offsetHeight + Math.min(view.clientHeight / 4, 64);
    const start = view.querySelector<HTMLElement>(`[data-line="${lineIn(head)}"]`)?.offsetTop ?? 0;
    const top = lowest <= view.clientHeight ? 0 : Math.max(start - 24, lowest - view.clientHeight);
    bringIntoView(view, 0, Math.min(top, row.offsetTop));
  }

  useLayoutEffect(() => {
    followLine();
    return onWidthChange(followLine);
  }, [moment, lines]);

  const note = files.length > 1 && (
    <select
      class="code-files"
      aria-label={words.file}
      value={file.name}
      onChange={(event) => setOpened({ moment, name: event.currentTarget.value })}
    >
      {files.map(({ name }) => (
        <option key={name} value={name}>
          {name.split('/').pop()}
        </option>
      ))}
    </select>
  );

  return (
    <Panel name="code" title={words.title} contents={words.lines} note={note} bodyRef={body}>
      <ol class="code-lines" translate={false}>
        {lines.flatMap(({ line, number, text }) => {
          const position = { file: file.name, line };
          return [
            <li
              key={line}
              class={markClass(states.get(line))}
              data-line={line}
              aria-current={line === current ? 'step' : undefined}
            >
              {breakpoints ? (
                <button
                  type="button"
                  class="code-line-number"
                  data-item
                  tabIndex={-1}
                  aria-label={editorWords.breakpoint(number)}
                  aria-pressed={breakpoints.has(position)}
                  onClick={() => breakpoints.toggle(position)}
                >
                  {number}
                </button>
              ) : (
                <span class="code-line-number">{number}</span>
              )}
              {text}
              {line === current && endNote}
            </li>,
            end?.hasOwnRow && line === end.line && (
              <li key="end" class="is-current state-mark" aria-current="step">
                <span class="code-line-number" />
                {endNote}
              </li>
            ),
          ];
        })}
      </ol>
    </Panel>
  );
}
