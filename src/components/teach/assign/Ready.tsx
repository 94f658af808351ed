import type { JSX } from 'preact';
import {
  type Assignment,
  assignmentFileName,
  assignmentHash,
  assignmentLink,
  assignmentToFile,
} from '../../../lib/classroom/assignment.ts';
import { formatInstant, isOverdue, localZone } from '../../../lib/classroom/due.ts';
import { messages as classroom } from '../../../lib/classroom/messages.ts';
import { placesTooSmallFor } from '../../../lib/common/link-limits.ts';
import { isLoopback, siteUrl } from '../../../lib/common/site-url.ts';
import { CopyButton } from '../../common/CopyButton.tsx';
import { download } from '../../common/download.ts';
import { LongLinkNotice } from '../../common/LongLinkNotice.tsx';
import { messages as common } from '../../common/messages.ts';
import { messages as student } from '../../student/messages.ts';
import { messages } from './messages.ts';
import { QrCode } from './QrCode.tsx';
import { ScormExport } from './ScormExport.tsx';

const words = messages.ready;

interface ReadyProps {
  assignment: Assignment;
  onEdit: () => void;
  onCopy: () => void;
  onNew: () => void;
}

function summaryOf(assignment: Assignment): string {
  const { lessons, exercises, mode, due } = assignment;
  const points = exercises.reduce((sum, exercise) => sum + exercise.points, 0);
  return [
    student.mode[mode],
    classroom.languages(assignment),
    messages.details.total(lessons.length, exercises.length, points),
    ...(due ? [student.due(formatInstant(due.at, localZone()))] : []),
  ].join(' · ');
}

function Share({ assignment }: { assignment: Assignment }): JSX.Element {
  const page = siteUrl('assignment/');
  const link = assignmentLink(page, assignment);
  const tooSmall = link === null ? null : placesTooSmallFor(link);
  const saveFile = (): void =>
    download(assignmentFileName(assignment), assignmentToFile(assignment), 'application/json');
  return (
    <section class="card ready-share">
      <div class="column">
        <h3>{link ? words.link : words.giveFile}</h3>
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
        <LongLinkNotice link={link} onSaveFile={saveFile}>
          <p>{words.fileHelp}</p>
          <CopyButton label={words.copyAddress} fieldLabel={words.address} text={page} />
        </LongLinkNotice>
        {isLoopback(page) && <p class="notice is-current">{common.loopback}</p>}
        <div class="row">
          {tooSmall?.length === 0 && (
            <button type="button" class="button" onClick={saveFile}>
              {words.file}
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

export function Ready({ assignment, onEdit, onCopy, onNew }: ReadyProps): JSX.Element {
  const hash = assignmentHash(assignment);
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
      <Share assignment={assignment} />
      <div class="tiles">
        {onward(words.grade, words.gradeHelp, words.openGrades, 'teach/grade/')}
        {onward(words.paper, words.paperHelp, words.openWorksheet, 'teach/worksheet/')}
        <ScormExport assignment={assignment} />
      </div>
    </div>
  );
}
