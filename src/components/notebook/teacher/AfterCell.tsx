import { draftOf } from '../../../lib/authoring/draft-of.ts';
import type { Cell } from '../../../lib/notebook/notebook.ts';
import { roleOf } from '../../../lib/problems/roles.ts';
import type { Teaching } from '../use-teaching.ts';
import { FaultNote } from './FaultNote.tsx';
import { faultIn } from './faults.ts';
import { ItemPanel } from './ItemPanel.tsx';
import { QuestionMaker } from './QuestionMaker.tsx';

interface Props {
  readonly cell: Cell;
  readonly teaching: Teaching;
}

/** What stands below a cell. An item's preview comes after the last of its cells and tests. */
export function AfterCell({ cell, teaching }: Props) {
  const draft = draftOf(teaching.notebook, cell.id);
  const main = draft?.cells.at(-1) ?? cell;
  if ((draft?.tests.at(-1) ?? main) !== cell) return null;
  const role = roleOf(main);
  const fault = faultIn([cell], teaching);
  return (
    <>
      {draft && role ? (
        <ItemPanel key={main.id} {...{ draft, teaching }} />
      ) : (
        fault && <FaultNote {...{ fault, teaching }} />
      )}
      {main.kind === 'code' && (!role || role === 'problem') && (
        <QuestionMaker cell={main} teaching={teaching} />
      )}
    </>
  );
}
