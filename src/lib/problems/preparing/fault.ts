import { InputError } from '../../common/input-error.ts';
import type { Evidence, Prose } from '../../exercises/exercise.ts';

/** What keeps part of a lesson from being set, and the cell that is to blame. */
export class CellFault extends InputError {
  readonly cell: string;
  readonly line?: number;
  readonly evidence?: Evidence;

  constructor(cell: string, message: Prose, more: Pick<CellFault, 'line' | 'evidence'> = {}) {
    super(message);
    this.cell = cell;
    this.line = more.line;
    this.evidence = more.evidence;
  }
}
