import type { ComponentChildren } from 'preact';
import { linkToStep } from './cell-link.ts';
import { Workbench, type WorkbenchProps } from './workbench/Workbench.tsx';

interface Props extends Omit<WorkbenchProps, 'address'> {
  readonly tools: ComponentChildren;
}

export function CodeCellView({ tools, ...props }: Props) {
  const { cell, name, results } = props;
  return (
    <>
      <div class="cell-head">
        <span class="eyebrow">{name}</span>
        <div class="cell-tools no-print">{tools}</div>
      </div>
      <Workbench
        {...props}
        address={(view) => linkToStep('notebook/', results.notebook(), view, cell.id)}
      />
    </>
  );
}
