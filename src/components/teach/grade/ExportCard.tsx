import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { plainCsv, warningsOn } from '../../../lib/classroom/export/plain.ts';
import { platformMessages } from '../../../lib/classroom/export/platform-messages.ts';
import { exportFor } from '../../../lib/classroom/export/platforms.ts';
import { readOutOf, targetOf } from '../../../lib/classroom/export/scale.ts';
import type { ExportChoice } from '../../../lib/classroom/grading/decisions.ts';
import { editionsInQuestion } from '../../../lib/classroom/grading/other-editions.ts';
import { PLATFORMS, type Platform } from '../../../lib/classroom/roster/roster.ts';
import { safeFileName } from '../../../lib/common/file-name.ts';
import { download } from '../../common/download.ts';
import { exportMessages as words } from './export-messages.ts';
import { StepCard } from './StepCard.tsx';
import type { View } from './view.ts';

interface Props {
  readonly view: View;
  readonly onSheets: () => void;
}

export function ExportCard({ view: { table, decide }, onSheets }: Props): JSX.Element {
  const { assignment, submissions, roster, decisions } = table.gradebook;
  const [advice, setAdvice] = useState<readonly string[]>([]);
  const [semicolons, setSemicolons] = useState(false);
  /** The field's text while it is being typed in, or is no number. */
  const [typed, setTyped] = useState<string | null>(null);
  const hintId = useId();
  const target = targetOf(table);
  const columns = roster?.gradeColumns ?? [];
  const graded = table.rows.filter(({ total }) => total !== null).length;
  const doubts = table.claims.filter(({ doubt }) => doubt).length;
  const isChecking = submissions.some(({ marks }) => marks === null);
  // An unmatched id only leaves a row out, but an edition may change every grade.
  const editions = editionsInQuestion(table.gradebook).length;
  const isReady = !isChecking && graded > 0 && editions === 0;
  const notFinal = warningsOn(table);
  const isWrong = typed !== null && readOutOf(typed) === null;

  function choose(exportAs: ExportChoice, text: string | null): void {
    setTyped(text);
    setAdvice([]);
    decide((others) => ({ ...others, exportAs }));
  }

  const type = (text: string): void =>
    choose({ ...decisions.exportAs, outOf: readOutOf(text) ?? undefined }, text);

  function save(suffix: string, csv: string, said: readonly string[]): void {
    download(safeFileName(assignment.title, `${suffix}.csv`), csv, 'text/csv');
    setAdvice(said);
  }

  function saveFor(platform: Platform): void {
    const { csv, matchBy, warnings } = exportFor(platform, table, target);
    save(platform, csv, [words.next[platform](matchBy), ...warnings]);
  }

  function savePlain(): void {
    save('grades', plainCsv(table, semicolons ? ';' : ',', target.outOf), [
      words.nextPlain,
      ...notFinal,
    ]);
  }

  const button = (name: string, onClick: () => void, canPress: boolean): JSX.Element => (
    <button key={name} type="button" class="button" disabled={!canPress} onClick={onClick}>
      {name}
    </button>
  );

  return (
    <StepCard number={3} title={words.title}>
      <p>
        {isChecking ? words.wait : words.state(graded, doubts + editions, notFinal.length === 0)}
      </p>
      {notFinal.length > 0 && <p class="notice is-current">{notFinal}</p>}
      {columns.length > 0 && (
        <label class="field">
          {words.column}
          <select
            style="width:100%"
            value={target.column?.heading ?? ''}
            onChange={(event) => choose({ heading: event.currentTarget.value }, null)}
          >
            <option value="">{words.noColumn}</option>
            {columns.map((column) => (
              <option key={column.heading} value={column.heading}>
                {words.columnName(column)}
              </option>
            ))}
          </select>
        </label>
      )}
      <label class="field inline">
        {words.outOf}
        <input
          type="text"
          inputMode="decimal"
          size={5}
          value={typed ?? target.outOf}
          aria-invalid={isWrong}
          aria-describedby={hintId}
          onInput={(event) => type(event.currentTarget.value)}
          onBlur={() => (!isWrong || typed === '') && setTyped(null)}
        />
      </label>
      <p id={hintId} class={isWrong ? 'field-error' : 'muted'} aria-live="polite">
        {isWrong ? platformMessages.badOutOf : words.scaled(table.possible, target.outOf)}
      </p>
      <div class="grade-exports">
        {PLATFORMS.map((platform) =>
          button(words.csvFor(platform), () => saveFor(platform), isReady && !isWrong),
        )}
        {button(words.plain, savePlain, isReady && !isWrong)}
        {button(words.sheets, onSheets, isReady)}
      </div>
      <label class="choice muted">
        <input
          type="checkbox"
          checked={semicolons}
          onChange={(event) => setSemicolons(event.currentTarget.checked)}
        />
        {words.semicolons}
      </label>
      <div role="status">
        {advice.length > 0 && <p class="notice is-waiting grade-lines">{advice.join('\n\n')}</p>}
      </div>
    </StepCard>
  );
}
