import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  type Assignment,
  assignmentHash,
  assignmentLink,
} from '../../../lib/classroom/assignment.ts';
import { formatInstant, isOverdue, localZone } from '../../../lib/classroom/due.ts';
import { givenByQuestions, revealsSolution } from '../../../lib/classroom/given-away.ts';
import { messages as classroom } from '../../../lib/classroom/messages.ts';
import { onlyOwnLanguages } from '../../../lib/classroom/own-items.ts';
import {
  givesSolutions,
  hasOwnMaterial,
  studentsCopy,
} from '../../../lib/classroom/own-material.ts';
import { placesTooSmallFor } from '../../../lib/common/link-limits.ts';
import { isLoopback, siteUrl } from '../../../lib/common/site-url.ts';
import { CopyButton } from '../../common/CopyButton.tsx';
import { LongLinkNotice } from '../../common/LongLinkNotice.tsx';
import { messages as common } from '../../common/messages.ts';
import { messages as student } from '../../student/messages.ts';
import { messages } from './messages.ts';
import { ownMessages } from './own-messages.ts';
import { QrCode } from './QrCode.tsx';
import { ScormExport } from './ScormExport.tsx';
import { Warnings } from './Secrets.tsx';
import { changedNotebook } from './stored-lessons.ts';
import { saveAssignmentFile, TeachersFile } from './TeachersFile.tsx';

const words = messages.ready;

interface ReadyProps {
  assignment: Assignment;
  notice?: string;
  onEdit: () => void;
  onCopy: () => void;
  onNew: () => void;
}

function summaryOf(assignment: Assignment): string {
  const { lessons, exercises, mode, due } = assignment;
  const points = exercises.reduce((sum, exercise) => sum + exercise.points, 0);
  const own = onlyOwnLanguages(assignment);
  return [
    student.mode[mode],
    own ? classroom.ownLanguages(own) : classroom.languages(assignment),
    messages.details.total(lessons.length, exercises.length, points),
    ...(due ? [student.due(formatInstant(due.at, localZone()))] : []),
  ].join(' · ');
}

/** `assignment` is the students' copy. */
function Share({
  assignment,
  givenAway,
}: {
  assignment: Assignment;
  givenAway: string[];
}): JSX.Element {
  const hasOwn = hasOwnMaterial(assignment);
  const names = hasOwn
    ? ownMessages.students
    : { link: words.link, file: words.giveFile, save: words.file };
  const hasSolutions = givesSolutions(assignment);
  const page = siteUrl('assignment/');
  const link = assignmentLink(page, assignment);
  const tooSmall = link === null ? null : placesTooSmallFor(link);
  const saveFile = (): void => saveAssignmentFile(assignment);
  return (
    <section class="card ready-share">
      <div class="column">
        <h3>{link ? names.link : names.file}</h3>
        {link && (
          <>
            <p>{words.linkHelp}</p>
            <CopyButton
              label={common.copyLink}
              fieldLabel={common.link}
              text={link}
              class="button primary"
            />
          </>
        )}
        {hasOwn && <p>{ownMessages.secrets.kept(hasSolutions || revealsSolution(assignment))}</p>}
        <Warnings
          sentences={[...(hasSolutions ? [ownMessages.secrets.inLink] : []), ...givenAway]}
        />
        <LongLinkNotice link={link} onSaveFile={saveFile} saveLabel={names.save}>
          <p>{words.fileHelp}</p>
          <CopyButton label={words.copyAddress} fieldLabel={words.address} text={page} />
        </LongLinkNotice>
        {isLoopback(page) && <p class="notice is-current">{common.loopback}</p>}
        <div class="row">
          {tooSmall?.length === 0 && (
            <button type="button" class="button" onClick={saveFile}>
              {names.save}
            </button>
          )}
          <a
            class="button"
            target="_blank"
            rel="noreferrer"
            href={`${page}?preview${assignmentHash(assignment)}`}
          >
            {words.preview}
          </a>
        </div>
      </div>
      {link && !tooSmall?.includes('qrCode') && <QrCode link={link} title={assignment.title} />}
    </section>
  );
}

export function Ready({ assignment, notice, onEdit, onCopy, onNew }: ReadyProps): JSX.Element {
  const forStudents = useMemo(() => studentsCopy(assignment), [assignment]);
  // Addresses get copied, so none holds the teacher's copy. The pages find that in this browser.
  const hash = assignmentHash(forStudents);
  const changed = (assignment.own ?? []).filter((one) => changedNotebook(one));
  const onward = (title: string, help: string, action: string, page: string): JSX.Element => (
    <section class="card column">
      <h3>{title}</h3>
      <p>{help}</p>
      <div class="row">
        <a class="button" href={siteUrl(page) + hash}>
          {action}
        </a>
      </div>
    </section>
  );
  return (
    <div class="column ready">
      <header class="row ready-head">
        <div>
          <p class="eyebrow">{words.eyebrow}</p>
          <h2 id="assign-start" tabIndex={-1}>
            {assignment.title}
          </h2>
          <p class="muted">{summaryOf(assignment)}</p>
        </div>
        <div class="row">
          <button type="button" class="button" onClick={onEdit}>
            {words.edit}
          </button>
          <button type="button" class="button" onClick={onCopy}>
            {words.copy}
          </button>
          <button type="button" class="button" onClick={onNew}>
            {words.another}
          </button>
        </div>
      </header>
      {isOverdue(assignment.due, new Date()) && (
        <p class="notice is-current">{messages.details.pastDue}</p>
      )}
      {notice && (
        <p class="notice is-current" role="status">
          {notice}
        </p>
      )}
      {changed.length > 0 && (
        <p class="notice is-current">{ownMessages.changed(changed.map(({ title }) => title))}</p>
      )}
      <Share assignment={forStudents} givenAway={givenByQuestions(assignment)} />
      {hasOwnMaterial(assignment) && <TeachersFile assignment={assignment} />}
      <div class="tiles">
        {onward(words.grade, words.gradeHelp, words.openGrades, 'teach/grade/')}
        {onward(words.paper, words.paperHelp, words.openWorksheet, 'teach/worksheet/')}
        <ScormExport assignment={assignment} />
      </div>
    </div>
  );
}
