import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { classFileName, classToFile } from '../../../lib/classroom/class/class-file.ts';
import { classTableOf } from '../../../lib/classroom/class/totals.ts';
import { holdsOwnMaterial } from '../../../lib/classroom/grading/gradebook.ts';
import type { Roster } from '../../../lib/classroom/roster/roster.ts';
import { download } from '../../common/download.ts';
import { ChoiceDialog } from '../grade/ChoiceDialog.tsx';
import { HandInDrop } from '../grade/HandInDrop.tsx';
import { messages as grade } from '../grade/messages.ts';
import { OpeningStatus } from '../grade/OpeningStatus.tsx';
import { ProgressBar } from '../grade/ProgressBar.tsx';
import { RosterCard } from '../grade/RosterCard.tsx';
import { StepCard } from '../grade/StepCard.tsx';
import { useOpening } from '../grade/use-opening.ts';
import { changeClass } from '../stored/classes.ts';
import { classKey } from '../stored/places.ts';
import { isUnsaved } from '../stored/records.ts';
import { ClassAttention } from './ClassAttention.tsx';
import { ClassExportCard } from './ClassExportCard.tsx';
import { ClassList } from './ClassList.tsx';
import { firstLook, type Look } from './look.ts';
import { messages } from './messages.ts';
import { Term } from './Term.tsx';
import { type OpenClass, useClass } from './use-class.ts';

interface Props {
  readonly id: string;
  /** One of its gradebooks is open in its place. */
  readonly isHidden: boolean;
}

interface ScreenProps {
  readonly open: OpenClass;
  readonly look: Look;
  readonly onLook: (look: Look) => void;
}

const words = messages.screen;

function goToTable(): void {
  const heading = document.getElementById('grade-results');
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView();
}

function Screen({ open, look, onLook }: ScreenProps): JSX.Element {
  const { schoolClass, gradebooks, unreadable } = open;
  const { id, roster, formerRoster } = schoolClass;
  const opening = useOpening({ site: () => ({ classId: id, assignmentId: null }) });
  const term = useMemo(() => classTableOf(open, new Date()), [open]);
  const [advice, setAdvice] = useState<readonly string[]>([]);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  // The table is large, and must not be drawn again for each word of progress.
  const table = useMemo(
    () => <Term {...{ term, unreadable, look, onLook }} attempt={opening.attempt} />,
    [term, look],
  );

  const submissions = gradebooks.flatMap((gradebook) => gradebook.submissions);
  const isChecked = submissions.length > 0 && submissions.every(({ marks }) => marks);
  const isFailed = isUnsaved((key) => key.startsWith(classKey(id)));
  const setRoster = (chosen: Roster | null): void =>
    opening.attempt(async () => void (await changeClass(id, () => ({ roster: chosen }))));
  const saveFile = (): void =>
    opening.attempt(
      async () => void download(classFileName(schoolClass), classToFile(open), 'application/json'),
    );

  return (
    <div class="grade">
      <header class="grade-head">
        <div>
          <p class="eyebrow no-print">
            {/* biome-ignore lint/a11y/useValidAnchor: the empty fragment is the list's address. */}
            <a href="#">{words.all}</a>
          </p>
          <h1 ref={heading} tabIndex={-1}>
            {schoolClass.name}
          </h1>
          <p class="muted">{messages.facts(schoolClass)}</p>
        </div>
        <div class="row no-print">
          <span class={isFailed ? 'badge is-illegal' : 'muted'}>
            {grade.gradebook[isFailed ? 'failed' : 'saved']}
          </span>
          <button type="button" class="button" onClick={saveFile}>
            {words.saveFile}
          </button>
          {term.rows.length > 0 && (
            <button type="button" class="button class-jump" onClick={goToTable}>
              {words.toTable}
            </button>
          )}
        </div>
      </header>
      <p class="muted no-print">
        {words.notForGood}{' '}
        {gradebooks.some(holdsOwnMaterial) && <strong>{grade.gradebook.holdsSolutions}</strong>}
      </p>
      {unreadable.length > 0 && (
        <p class="notice is-illegal">{words.unreadable(unreadable.length)}</p>
      )}
      <div class="grade-steps class-steps no-print">
        <RosterCard number={1} roster={roster} onRoster={setRoster}>
          {formerRoster && (
            <div>
              <button type="button" class="button small" onClick={() => setRoster(formerRoster)}>
                {words.formerRoster(formerRoster.students.length)}
              </button>
            </div>
          )}
        </RosterCard>
        <StepCard number={2} title={grade.handIns.title} isDone={isChecked}>
          <p role="status">{words.handIns(submissions.length, isChecked)}</p>
          <HandInDrop onFiles={opening.take} />
        </StepCard>
        <ClassExportCard term={term} onAdvice={setAdvice} />
      </div>
      <div class="grade-live no-print" role="status">
        {advice.length > 0 && <p class="notice is-waiting grade-lines">{advice.join('\n\n')}</p>}
      </div>
      <OpeningStatus opening={opening} />
      <ClassAttention term={term} />
      {table}
      <ChoiceDialog opening={opening} />
    </div>
  );
}

export function ClassScreen({ id, isHidden }: Props): JSX.Element | null {
  const open = useClass(id);
  const [look, setLook] = useState(firstLook);
  const scrolled = useRef(0);
  const wasHidden = useRef(isHidden);
  // Read while the class is still drawn: the page is shorter without it.
  if (isHidden && !wasHidden.current) scrolled.current = scrollY;
  wasHidden.current = isHidden;
  useLayoutEffect(
    () => scrollTo({ top: isHidden ? 0 : scrolled.current, behavior: 'instant' }),
    [isHidden],
  );

  if (isHidden) return null;
  if (open === undefined) return <ProgressBar label={words.loading} />;
  if (open === null) return <ClassList notice={messages.start.notHere} />;
  return <Screen open={open} look={look} onLook={setLook} />;
}
