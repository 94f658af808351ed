import type { ComponentChildren } from 'preact';
import { useContext } from 'preact/hooks';
import { isTeachersNotebook } from '../../lib/problems/roles.ts';
import { linkToStep } from './cell-link.ts';
import { messages } from './messages.ts';
import { TeachingContext } from './use-teaching.ts';
import { Workbench, type WorkbenchProps } from './workbench/Workbench.tsx';

interface Props extends Omit<WorkbenchProps, 'address'> {
  readonly tools: ComponentChildren;
}

export function CodeCellView({ tools, ...props }: Props) {
  const { cell, name, results } = props;
  const teaching = useContext(TeachingContext);
  const notebook = results.notebook();
  return (
    <>
      <div class="cell-head">
        <span class="eyebrow">{name}</span>
        {teaching && <teaching.tools.RoleControls {...{ cell, name, teaching }} />}
        {notebook.isStudentsCopy && cell.role && (
          <span class="badge">{messages.copies.forStudents[cell.role]}</span>
        )}
        <div class="cell-tools no-print">{tools}</div>
      </div>
      <Workbench
        {...props}
        editor={teaching?.tools.editorPropsOf(cell, teaching)}
        moreActions={teaching && <teaching.tools.CellHelp {...{ cell, teaching }} />}
        holdsSolutions={isTeachersNotebook(notebook)}
        address={(view) => linkToStep('notebook/', results.notebook(), view, cell.id)}
      />
    </>
  );
}
