import { useState } from 'preact/hooks';
import { withLinesHidden } from '../../../lib/authoring/hiding.ts';
import {
  TEST_KINDS,
  type TestKind,
  takesCalls,
  withTest,
} from '../../../lib/authoring/more-tests.ts';
import { changeCell } from '../../../lib/notebook/edits.ts';
import { fencedOff, hasMarker } from '../../../lib/notebook/markers.ts';
import type { Cell } from '../../../lib/notebook/notebook.ts';
import { roleOf } from '../../../lib/problems/roles.ts';
import { Phrase } from '../../exercises/Prose.tsx';
import { Icon } from '../Icon.tsx';
import type { Teaching } from '../use-teaching.ts';
import { messages } from './messages.ts';

interface Props {
  readonly cell: Cell;
  readonly teaching: Teaching;
  /** Opens a text cell's field. */
  readonly onEdit?: () => void;
}

const words = messages.help;

/** The buttons that write markers and tests into a cell, and a line about the last one used. */
export function CellHelp({ cell, teaching, onEdit }: Props) {
  const { notebook, edit, selections, pointAt } = teaching;
  const [said, say] = useState<string | null>(null);
  const role = roleOf(cell);
  if (!role) return null;
  const write = (text: string): void => edit(changeCell(cell.id, { text, role }));

  function hide(isHidden: boolean): void {
    const lines = selections.get(cell.id);
    say(lines ? null : words.selectFirst);
    if (lines) write(withLinesHidden(cell, notebook, lines, isHidden));
  }

  function add(kind: TestKind): void {
    if (cell.kind !== 'code') return;
    const { text, line } = withTest(cell, notebook, kind);
    write(text);
    pointAt(cell.id, line);
    say(words.added[kind]);
  }

  function addModel(): void {
    write(`${cell.text.trimEnd()}\n\n${fencedOff(words.model, 'solution', '')}`);
    onEdit?.();
  }

  const hasHiding = cell.kind === 'code' && role !== 'question';
  const kinds =
    cell.kind === 'code' && role === 'tests'
      ? TEST_KINDS.filter((kind) => kind !== 'random' || takesCalls(cell, notebook))
      : [];
  const isTested = role === 'question' && (cell.asks === 'order' || cell.asks === 'mend');
  return (
    <div class="cell-help no-print">
      <div class="row">
        {kinds.map((kind) => (
          <button
            key={kind}
            type="button"
            class="button small"
            aria-label={words.addName(words.add[kind])}
            onClick={() => add(kind)}
          >
            <Icon name="add" />
            {words.add[kind]}
          </button>
        ))}
        {hasHiding &&
          [true, false].map((isHidden) => (
            <button
              key={isHidden}
              type="button"
              class="button quiet small"
              onClick={() => hide(isHidden)}
            >
              {isHidden ? words.hide : words.show}
            </button>
          ))}
        {cell.kind === 'text' && !hasMarker(cell.text, 'solution') && (
          <button type="button" class="button small" onClick={addModel}>
            {words.addModel}
          </button>
        )}
      </div>
      <p aria-live="polite">
        <Phrase text={said ?? (isTested ? words.testedBy : words.usual[role])} />{' '}
        {hasHiding && !said && <span class="hidden-key">{words.shaded}</span>}
      </p>
    </div>
  );
}
