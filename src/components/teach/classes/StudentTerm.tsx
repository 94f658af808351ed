import type { JSX } from 'preact';
import { messages as lib } from '../../../lib/classroom/class/messages.ts';
import type { ClassRow, ClassTable } from '../../../lib/classroom/class/totals.ts';
import { nameAndId } from '../../../lib/classroom/grading/messages.ts';
import { Dialog } from '../grade/Dialog.tsx';
import { messages as grade } from '../grade/messages.ts';
import { linkTo } from './class-links.ts';
import { messages } from './messages.ts';
import { ResultText } from './ResultText.tsx';

interface Props {
  readonly term: ClassTable;
  readonly row: ClassRow;
  readonly onClose: () => void;
}

const words = messages.student;

/** One student's row as a list, which suits a phone, a keyboard, and a talk with that student. */
export function StudentTerm({ term, row, onClose }: Props): JSX.Element {
  const rule = term.schoolClass.behind;
  return (
    <Dialog title={nameAndId(row.person)} onClose={onClose}>
      <p>
        <strong>{words.total(row)}</strong>{' '}
        {row.behind.length > 0 && words.behind(lib.whyBehind(row, rule))}
      </p>
      <ul class="grade-list class-results">
        {row.results.map((result) => (
          <li key={result.table.gradebook.assignment.id}>
            <a href={linkTo(term, result.table, result.row?.key)}>
              {result.table.gradebook.assignment.title}
            </a>
            <span>
              <ResultText result={result} low={rule.belowPercent} />{' '}
              {result.standing === 'graded' && (
                <span class="muted">{grade.table.outOf(result.table.possible)}</span>
              )}
            </span>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
