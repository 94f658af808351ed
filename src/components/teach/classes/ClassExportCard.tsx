import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  classCsv,
  exportClassFor,
  warningsOnAll,
  whyHeldBack,
} from '../../../lib/classroom/class/export-class.ts';
import type { ClassTable } from '../../../lib/classroom/class/totals.ts';
import { targetOf } from '../../../lib/classroom/export/scale.ts';
import { PLATFORMS, type Platform } from '../../../lib/classroom/roster/roster.ts';
import { safeFileName } from '../../../lib/common/file-name.ts';
import { download } from '../../common/download.ts';
import { exportMessages } from '../grade/export-messages.ts';
import { StepCard } from '../grade/StepCard.tsx';
import { messages } from './messages.ts';

const words = messages.export;

function Tick(props: {
  readonly label: string;
  readonly isOn: boolean;
  readonly set: (isOn: boolean) => void;
}): JSX.Element {
  return (
    <label class="choice muted">
      <input
        type="checkbox"
        checked={props.isOn}
        onChange={(event) => props.set(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

interface Props {
  readonly term: ClassTable;
  /** What to know before importing. For a term it is too long for the card. */
  readonly onAdvice: (advice: readonly string[]) => void;
}

export function ClassExportCard({ term, onAdvice }: Props): JSX.Element {
  const [semicolons, setSemicolons] = useState(false);
  const [missingIsZero, setMissingIsZero] = useState(false);
  const [without, setWithout] = useState<readonly string[]>([]);
  const ready = term.tables.filter((table) => !whyHeldBack(term, table));
  const chosen = ready.filter(({ gradebook }) => !without.includes(gradebook.assignment.id));
  const isInDoubt = term.rows.some(({ status }) => status === 'unmatched');
  const notFinal = warningsOnAll(ready);

  function save(suffix: string, csv: string, said: readonly string[]): void {
    download(safeFileName(term.schoolClass.name, `${suffix}.csv`), csv, 'text/csv');
    onAdvice(said);
  }

  function saveFor(platform: Platform): void {
    const { csv, matchBy, warnings } = exportClassFor(platform, term, { without, missingIsZero });
    save(platform, csv, [exportMessages.next[platform](matchBy), ...warnings]);
  }

  function savePlain(): void {
    const { csv, warnings } = classCsv(term, semicolons ? ';' : ',');
    save('grades', csv, [words.nextPlain, ...warnings]);
  }

  return (
    <StepCard number={3} title={exportMessages.title}>
      <p>
        {words.state(ready.length, term.tables.length)} {isInDoubt && words.askFirst}
      </p>
      {notFinal.length > 0 && <p class="notice is-current grade-lines">{notFinal.join('\n')}</p>}
      <div class="grade-exports">
        {PLATFORMS.map((platform) => (
          <button
            key={platform}
            type="button"
            class="button"
            disabled={chosen.length === 0}
            onClick={() => saveFor(platform)}
          >
            {exportMessages.csvFor(platform)}
          </button>
        ))}
        <button type="button" class="button" disabled={ready.length === 0} onClick={savePlain}>
          {exportMessages.plain}
        </button>
      </div>
      <details>
        <summary>{words.options}</summary>
        <Tick label={exportMessages.semicolons} isOn={semicolons} set={setSemicolons} />
        <Tick label={words.missingIsZero} isOn={missingIsZero} set={setMissingIsZero} />
        {ready.length > 0 && (
          <fieldset class="class-columns">
            <legend>{words.columns}</legend>
            {ready.map((table) => {
              const { id, title } = table.gradebook.assignment;
              const others = without.filter((one) => one !== id);
              return (
                <Tick
                  key={id}
                  label={words.column(title, targetOf(table).outOf)}
                  isOn={!without.includes(id)}
                  set={(isOn) => setWithout(isOn ? others : [...others, id])}
                />
              );
            })}
            <p class="muted">{words.scaleWhere}</p>
          </fieldset>
        )}
      </details>
    </StepCard>
  );
}
