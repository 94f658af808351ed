import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { SourceFile } from '../../../lib/trace/run.ts';
import type { Ref } from '../../../lib/trace/values.ts';
import { messages } from '../messages.ts';
import { type Moment, momentOf } from '../moment.ts';
import { Panel } from '../Panel.tsx';
import { ArrayGrid, rowOf } from './ArrayGrid.tsx';
import { ArrayRow } from './ArrayRow.tsx';
import { findArrays, findIndexUses } from './find-arrays.ts';
import { findTouches, lastTouched, TOUCH_STATES } from './touches.ts';
import './array.css';

export interface ArrayViewProps {
  moment: Moment;
  /** Read for the variables that are used as indices. */
  files: readonly SourceFile[];
  /** One array, or those that bear some names. Without it, every array in reach. */
  only?: Ref | readonly string[] | null;
  /** The step that came some steps before, to find where a long array was last used. */
  earlier?(steps: number): Moment['snapshot'] | null;
}

const MOST_ARRAYS = 5;
const STEPS_REMEMBERED = 24;

export function ArrayView({ moment, files, only, earlier }: ArrayViewProps): JSX.Element {
  const words = messages.array;
  const uses = useMemo(() => findIndexUses(files), [files]);
  const touches = findTouches(moment);
  const wanted = only && 'ref' in only ? only : undefined;
  const names = only && !('ref' in only) ? only : undefined;
  const arrays = (only === null ? [] : findArrays(moment, uses, wanted))
    .filter((array) => !names || array.names.some((name) => names.includes(name)))
    .slice(-MOST_ARRAYS);

  function recent(object: number): number | undefined {
    for (let steps = 1; steps <= STEPS_REMEMBERED; steps++) {
      const snapshot = earlier?.(steps);
      if (!snapshot) return;
      const index = lastTouched(findTouches(momentOf(snapshot, moment.language)), object);
      if (index !== undefined) return index;
    }
  }

  const key = (['read', 'written'] as const).map((touch) => (
    <span key={touch} class={`array-key is-${TOUCH_STATES[touch]}`}>
      {words[touch]}
    </span>
  ));

  return (
    <Panel name="array" title={words.title} contents={words.cells} note={key}>
      {arrays.map((array, place) => {
        const firstRow = rowOf(moment, array.object, 0);
        const Drawing = firstRow ? ArrayGrid : ArrayRow;
        // A board keeps its size, so it can be centred without moving. Pegs grow and shrink.
        const isSteady = wanted && !(firstRow && moment.nameOf({ ref: firstRow.id }));
        return (
          <div
            key={wanted ? place : array.object.id}
            class={isSteady ? 'array is-steady' : 'array'}
          >
            <p class="array-name">{array.names.slice(0, 4).join(' = ') || words.unnamed}</p>
            <Drawing moment={moment} array={array} touches={touches} recent={recent} />
          </div>
        );
      })}
      {arrays.length === 0 && <p class="panel-empty">{words.empty}</p>}
    </Panel>
  );
}
