import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Position } from '../../../lib/trace/run.ts';
import { Unchanged } from '../../common/Unchanged.tsx';
import { markClass } from '../../editor/step-marks.ts';
import { useFollowLine } from '../../editor/use-follow-line.ts';
import { useTokens } from '../../editor/use-tokens.ts';
import type { Lines } from '../line/read-lines.ts';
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
  /** With these, the calls that frames wait for are marked. */
  lines?: Lines;
  breakpoints?: Breakpoints;
}

export function CodeView(props: CodeViewProps): JSX.Element {
  const { moment, files, head, isWrong, lines, breakpoints } = props;
  const { snapshot, language } = moment;
  const words = messages.code;
  const body = useRef<HTMLDivElement>(null);
  const [opened, setOpened] = useState<{ moment: Moment; name: string } | null>(null);
  const name = opened?.moment === moment ? opened.name : snapshot.position.file;
  const file = files.find((each) => each.name === name) ?? files[0];

  const late = useTokens(file.colours ? '' : file.text, language);
  const rows = useMemo(() => {
    const tokens = file.colours ? colouredLines(file.text, file.colours) : late;
    const numbers = lineNumbers(file);
    const sources = linesOf(file.text);
    return shownLines(file).map((at) => {
      return { line: at + 1, number: numbers[at], source: sources[at], tokens: tokens[at] ?? [] };
    });
  }, [file, late]);

  const lineIn = (position?: Position): number =>
    position?.file === file.name ? position.line : 0;
  const { states, calls, current, end } = marksAt(
    moment,
    { name: file.name, rows },
    isWrong,
    lines,
  );

  useFollowLine(body, rows, moment, current ?? end?.line, lineIn(head));
  // A row that is not drawn again must still reach the latest breakpoints.
  const latest = useRef(breakpoints);
  latest.current = breakpoints;

  function drawLine({ line, number, tokens }: (typeof rows)[number]): JSX.Element {
    const position = { file: file.name, line };
    const isSet = breakpoints?.has(position);
    const note = line === end?.line && end.note;
    const endNote = note && <span class="code-end">{note}</span>;
    const draw = (): JSX.Element => (
      <>
        <li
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
              aria-label={words.breakpoint(number)}
              aria-pressed={isSet}
              onClick={() => latest.current?.toggle(position)}
            >
              {number}
            </button>
          ) : (
            <span class="code-line-number">{number}</span>
          )}
          <Tokens tokens={tokens} calls={calls.get(line)} />
          {line === current && endNote}
        </li>
        {line !== current && endNote && (
          <li class={markClass('current')} aria-current="step">
            <span class="code-line-number" />
            {endNote}
          </li>
        )}
      </>
    );
    const signs = [rows, states.get(line), calls.get(line), isSet, note];
    return <Unchanged key={line} signs={signs} draw={draw} />;
  }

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
        {rows.map(drawLine)}
      </ol>
    </Panel>
  );
}
