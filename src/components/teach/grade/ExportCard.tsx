import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { plainCsv } from '../../../lib/classroom/export/plain.ts';
import { canvasExport, moodleExport } from '../../../lib/classroom/export/platforms.ts';
import { safeFileName } from '../../../lib/common/file-name.ts';
import { download } from '../../common/download.ts';
import { messages } from './messages.ts';
import { StepCard } from './StepCard.tsx';
import type { View } from './view.ts';

interface Props {
  readonly view: View;
  readonly onSheets: () => void;
}

const words = messages.export;

export function ExportCard({ view: { table }, onSheets }: Props): JSX.Element {
  const [advice, setAdvice] = useState<readonly string[]>([]);
  const [semicolons, setSemicolons] = useState(false);
  const { assignment, submissions } = table.gradebook;
  const graded = table.rows.filter(({ total }) => total !== null).length;
  const doubts = table.claims.filter(({ doubt }) => doubt).length;
  const isChecking = submissions.some(({ marks }) => marks === null);
  const isReady = !isChecking && graded > 0;

  function save(suffix: string, csv: string, said: readonly string[]): void {
    download(safeFileName(assignment.title, `${suffix}.csv`), csv, 'text/csv');
    setAdvice(said);
  }

  const actions = {
    canvas(): void {
      const { csv, warnings } = canvasExport(table);
      save('canvas', csv, [words.next.canvas, ...warnings]);
    },
    moodle(): void {
      const { csv, warnings, matchBy } = moodleExport(table);
      save('moodle', csv, [words.next.moodle(matchBy), ...warnings]);
    },
    plain: () => save('grades', plainCsv(table, semicolons ? ';' : ','), [words.next.plain]),
    sheets: onSheets,
  };

  return (
    <StepCard number={3} title={words.title}>
      <p>{isChecking ? words.wait : words.state(graded, doubts)}</p>
      <div class="grade-exports">
        {(['canvas', 'moodle', 'plain', 'sheets'] as const).map((name) => (
          <button
            key={name}
            type="button"
            class="button"
            disabled={!isReady}
            onClick={actions[name]}
          >
            {words[name]}
          </button>
        ))}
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
