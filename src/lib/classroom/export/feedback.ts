import { strToU8, zipSync } from 'fflate';
import { safeFileName } from '../../common/file-name.ts';
import type { AnswerText, Exercise, Prose } from '../../exercises/exercise.ts';
import { plainText } from '../../exercises/prose.ts';
import type { RunCode } from '../../sandbox/run-code.ts';
import type { Assignment } from '../assignment.ts';
import { formatInstant } from '../due.ts';
import { checkWithoutHidden, explainIfAble } from '../grading/check.ts';
import type { Mark, Submission } from '../grading/gradebook.ts';
import { nameAndId } from '../grading/messages.ts';
import { type Cell, overrideOf } from '../grading/score.ts';
import type { Row, Table } from '../grading/table.ts';
import { recordOf } from '../hand-in.ts';
import { ownItemOf } from '../own-items.ts';
import { loadAssigned } from '../own-material.ts';
import { answeredVariantKey } from '../shown.ts';
import { messages } from './messages.ts';

export interface FeedbackItem {
  readonly title: string;
  readonly points: string;
  readonly question: Prose;
  /** The question is a teacher's Markdown. */
  readonly isMarkdown: boolean;
  readonly answer: AnswerText | null;
  /** Null where the checker, which words it, did not load. */
  readonly verdict: Prose | null;
  readonly comment: string;
}

/** What one student is told. It names nobody else, and gives no worked answer. */
export interface FeedbackSheet {
  readonly student: string;
  readonly assignment: string;
  readonly grade: string;
  readonly remarks: readonly string[];
  readonly comment: string;
  readonly items: readonly FeedbackItem[];
}

const words = messages.feedback;

export interface FeedbackOptions {
  /** Whether a verdict may show the hidden test that an answer fails. */
  readonly showsHiddenTests?: boolean;
}

/** Whether there is anything for `showsHiddenTests` to show. */
export function hasHiddenTests(assignment: Assignment, id: string): boolean {
  const item = ownItemOf(assignment, id)?.item;
  return item?.kind === 'problem' && item.hiddenCount > 0;
}

async function verdictFor(
  assignment: Assignment,
  submission: Submission,
  mark: Mark,
  runCode: RunCode,
  { showsHiddenTests }: FeedbackOptions,
): Promise<Prose | null> {
  if (mark.awaitsTeacher) return '';
  if (showsHiddenTests || !hasHiddenTests(assignment, mark.exercise)) {
    return explainIfAble(assignment, submission, mark, runCode);
  }
  if (mark.score === 1) return words.passesHidden;
  // No hidden test is run for these words, so not even an error's message can quote one.
  const visible = await checkWithoutHidden(assignment, submission, mark.exercise, runCode);
  return visible && (visible.score < 1 ? visible.message : words.failsHidden);
}

function pointsOf({ isVoid, byHand, points, outOf }: Cell): string {
  if (isVoid) return words.notCounted;
  return byHand === 'waiting' ? words.notMarked : words.outOf(points, outOf);
}

async function itemFor(
  { gradebook: { assignment } }: Table,
  { counted: { submission } }: Row,
  cell: Cell,
  { id, title }: Exercise,
  runCode: RunCode,
  options: FeedbackOptions,
): Promise<FeedbackItem> {
  const { mark } = cell;
  const item = {
    title,
    points: pointsOf(cell),
    question: '',
    isMarkdown: false,
    answer: null,
    verdict:
      submission && mark
        ? await verdictFor(assignment, submission, mark, runCode, options)
        : words.noAnswer,
    comment: cell.override?.comment ?? '',
  };
  if (!submission || !mark || mark.trouble === 'unchecked') return item;
  const asked = await loadAssigned(assignment, id, submission);
  const variant = asked.variant(answeredVariantKey(assignment, submission, id));
  const answer = variant.describe(recordOf(submission, id)?.answer);
  return { ...item, question: variant.prompt, isMarkdown: variant.isMarkdown === true, answer };
}

/** `exercises` are the assignment's, in its order. */
export async function feedbackFor(
  table: Table,
  row: Row,
  exercises: readonly Exercise[],
  runCode: RunCode,
  options: FeedbackOptions = {},
): Promise<FeedbackSheet> {
  const { title, due } = table.gradebook.assignment;
  const { submission, cells, daysLate, penalty } = row.counted;
  const whole = overrideOf(row.decisions);
  const isSetByHand = typeof whole?.points === 'number';
  const noGrade = row.decisions.excused ? messages.excused : words.noGrade;
  const remarks = [
    submission
      ? words.handedIn(formatInstant(submission.savedAt, due?.zone ?? 'UTC'))
      : words.missing,
    row.flags.includes('late') && words.late(daysLate, isSetByHand ? 0 : penalty),
    isSetByHand && words.setByHand,
    row.flags.includes('unmarked') && words.notFinal,
  ];
  const items = await Promise.all(
    cells.map((cell, index) => itemFor(table, row, cell, exercises[index], runCode, options)),
  );
  return {
    student: nameAndId(row.person),
    assignment: title,
    grade: row.total === null ? noGrade : words.outOf(row.total, table.possible),
    remarks: remarks.filter((remark) => remark !== false),
    comment: whole?.comment ?? '',
    items: submission || cells.some(({ override }) => override) ? items : [],
  };
}

export function feedbackText(sheet: FeedbackSheet): string {
  const fromTeacher = (comment: string): string => comment && `${words.comment} ${comment}`;
  const paragraphs = [
    `${sheet.assignment}\n${sheet.student}\n${sheet.grade}`,
    sheet.remarks.join(' '),
    fromTeacher(sheet.comment),
    ...sheet.items.flatMap(
      ({ title, points, question, isMarkdown, answer, verdict, comment }, index) => [
        `--- ${index + 1}. ${title}: ${points}`,
        isMarkdown ? question : plainText(question),
        answer && `${words.answer}\n${answer.text}`,
        plainText(verdict ?? ''),
        fromTeacher(comment),
      ],
    ),
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}

/** One text file for each student. The number keeps namesakes apart, and the roster's order. */
export function feedbackZip(sheets: readonly FeedbackSheet[]): Uint8Array {
  const files = sheets.map((sheet, index) => [
    safeFileName(`${`${index + 1}`.padStart(3, '0')} ${sheet.student}`, 'txt'),
    strToU8(feedbackText(sheet)),
  ]);
  return zipSync(Object.fromEntries(files));
}
