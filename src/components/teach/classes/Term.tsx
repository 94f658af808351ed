import type { JSX } from 'preact';
import type { ClassTable } from '../../../lib/classroom/class/totals.ts';
import { ResultsHead } from '../grade/ResultsHead.tsx';
import type { Opening } from '../grade/use-opening.ts';
import { Assignments } from './Assignments.tsx';
import { type Look, PARTS } from './look.ts';
import { Misconceptions } from './Misconceptions.tsx';
import { messages } from './messages.ts';
import { Settings } from './Settings.tsx';
import { TotalsTable } from './TotalsTable.tsx';
import type { OpenClass } from './use-class.ts';

interface Props {
  readonly term: ClassTable;
  readonly unreadable: OpenClass['unreadable'];
  readonly look: Look;
  readonly onLook: (look: Look) => void;
  readonly attempt: Opening['attempt'];
}

const words = messages.parts;

export function Term({ term, unreadable, look, onLook, attempt }: Props): JSX.Element {
  return (
    <section class="column" aria-labelledby="grade-results">
      <ResultsHead
        class="class-parts"
        parts={PARTS}
        shown={look.part}
        words={words}
        onShow={(part) => onLook({ ...look, part })}
      />
      {look.part === 'students' && <TotalsTable {...{ term, look, onLook }} />}
      {look.part === 'misconceptions' && <Misconceptions term={term} />}
      {look.part === 'assignments' && <Assignments {...{ term, unreadable, attempt }} />}
      {look.part === 'settings' && <Settings schoolClass={term.schoolClass} />}
    </section>
  );
}
