import { hiddenLines } from '../../../lib/authoring/hiding.ts';
import { plainText } from '../../../lib/exercises/prose.ts';
import type { CodeCell } from '../../../lib/notebook/notebook.ts';
import { roleOf } from '../../../lib/problems/roles.ts';
import type { Teaching } from '../use-teaching.ts';
import type { WorkbenchProps } from '../workbench/Workbench.tsx';
import { faultIn } from './faults.ts';

/** What a teacher's editor shows and reports, beyond any other. */
export function editorPropsOf(cell: CodeCell, teaching: Teaching): WorkbenchProps['editor'] {
  const { notebook, check, selections, pointed } = teaching;
  const caret = pointed?.id === cell.id ? pointed : undefined;
  if (!roleOf(cell)) return { caret };
  const fault = check?.isCurrent ? faultIn([cell], teaching) : undefined;
  return {
    waits: false,
    hiddenLines: hiddenLines(cell, notebook),
    caret,
    onSelect: (lines) => selections.set(cell.id, lines),
    ...(fault?.line && { problem: { line: fault.line, message: plainText(fault.message) } }),
  };
}
