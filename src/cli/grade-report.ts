import { suggestionsFor } from '../lib/classroom/grading/match.ts';
import { messages, nameAndId } from '../lib/classroom/grading/messages.ts';
import { changeNoticesOf, editionNoticesOf, noticesOf } from '../lib/classroom/grading/notices.ts';
import type { Table } from '../lib/classroom/grading/table.ts';
import type { Refusal } from '../lib/classroom/intake/input-files.ts';
import { reasonText } from '../lib/common/reasons.ts';

/** Students chose many of these words, and a terminal obeys control characters. */
export function warn(line: string): void {
  console.error(line.replace(/\p{Cc}+/gu, ' '));
}

export function reportRefused(refused: readonly Refusal[]): void {
  for (const { path, reason } of refused) {
    const text = reasonText(reason);
    warn(text.includes(path) ? text : `${path}: ${text}`);
  }
}

export function reportDoubts(table: Table): void {
  for (const claim of table.claims) {
    if (!claim.doubt) continue;
    const [submission] = claim.submissions;
    const likely = suggestionsFor(claim, table.directory).map(nameAndId).join(' or ');
    const question = likely && ` Is it ${likely}? Settle it on the grading page.`;
    const doubt = messages.doubts[claim.doubt](submission);
    warn(`${submission.path}: ${nameAndId(submission.student)} is unmatched. ${doubt}${question}`);
  }
  const notices = [changeNoticesOf, noticesOf, editionNoticesOf].flatMap((list) => list(table));
  for (const { path, row, text } of notices) {
    warn(`${path}: ${nameAndId(row.person)}: ${text}`);
  }
}
