import type { JSX } from 'preact';
import { useCallback, useContext, useMemo, useState } from 'preact/hooks';
import { bestOption, TileRoom } from '../fit.ts';
import { ownCalls } from '../own-calls.ts';
import { callLabels } from './call-labels.ts';
import { callTree } from './call-tree.ts';
import { isNameless, withoutConstructors } from './constructors.ts';
import { aimAt, followedIn } from './follow.ts';
import type { Layout } from './layout-tree.ts';
import { messages } from './program-messages.ts';
import { byNode, type RunTreeViewProps } from './RunTreeView.tsx';
import { TreeView } from './TreeView.tsx';
import { formsOf } from './tree-forms.ts';
import './program-tree.css';

/** What the title and the buttons need, without the switch and with it. */
const HEAD_WIDTH = { plain: 230, switch: 360 };
/** In a narrower panel the switch has a row of its own. */
const SWITCH_ROW = 24;
/** A chain of calls, or a row from one caller, shows little that the stack does not. */
const WORTH = { recursion: 1, chains: 0.7, nested: 0.45, flat: 0.22 };

/** The calls of anybody's program, in whichever form shows the most in the room that they get. */
export function ProgramTreeView(props: RunTreeViewProps): JSX.Element {
  const { recording, step, onGo, pointing, inset } = props;
  const tile = useContext(TileRoom);
  const [showsConstructors, showConstructors] = useState(false);
  const all = useMemo(() => props.calls ?? ownCalls(recording), [recording, props.calls]);
  const folded = useMemo(() => withoutConstructors(recording, all), [all]);
  const calls = showsConstructors ? all : folded;
  const rowAt = (width: number): number =>
    folded !== all && width < HEAD_WIDTH.switch ? SWITCH_ROW : 0;
  const room = useMemo(
    () => ({ ...tile, height: tile.height - rowAt(tile.width) }),
    [tile, folded],
  );
  const switchLabel = useMemo(() => {
    const hidden = all.ids.filter((id) => folded.ids[folded.numberOf[id]] !== id);
    const callbacks = hidden.filter((id) => isNameless(recording, id)).length;
    if (callbacks === 0) return messages.constructors;
    return callbacks === hidden.length ? messages.callbacks : messages.everyCall;
  }, [folded]);

  const { tree, forms, wants } = useMemo(() => {
    const tree = callTree(recording, calls);
    const forms = formsOf(tree, callLabels(recording, calls));
    const callers = new Set(calls.parents.slice(0, 5000)).size;
    const called = calls.parents.slice(0, 5000).filter((parent) => parent >= 0);
    const recursion = new Set(called).size < called.length ? 'recursion' : 'chains';
    const worth = WORTH[tree.kind === 'recursion' ? recursion : callers > 2 ? 'nested' : 'flat'];
    const heads = folded === all ? [HEAD_WIDTH.plain] : Object.values(HEAD_WIDTH);
    const wants = forms.flatMap(({ width: own, height, merit, isPart }) =>
      [...new Set(heads.map((head) => Math.max(own, head)))].map((width) => ({
        width,
        height: height + rowAt(width),
        merit: merit * worth,
        isPart,
      })),
    );
    return { tree, forms, wants };
  }, [calls]);
  const form = useMemo(() => bestOption(forms, room), [forms, room.width, room.height]);

  const labelOf = useMemo(() => callLabels(recording, all)('full'), [all]);
  const running = all.numberOf[recording.callAt(step) ?? -1] ?? -1;
  const isFoldedAway = running >= 0 && all.ids[running] !== calls.ids[tree.nodeAt(step)];

  const followed = followedIn(tree, step, (node) => recording.call(calls.ids[node]).startStep);
  const aim = useCallback((layout: Layout) => aimAt(layout, followed, room), [followed, room]);

  const extras = (
    <>
      {isFoldedAway && !isNameless(recording, all.ids[running]) && (
        <span class="tree-inside is-current state-mark">
          {messages.inside(labelOf(running).lines[0])}
        </span>
      )}
      {folded !== all && (
        <label class="tree-switch">
          <input
            type="checkbox"
            checked={showsConstructors}
            onChange={() => showConstructors(!showsConstructors)}
          />
          {switchLabel}
        </label>
      )}
      {inset}
    </>
  );
  return (
    <TreeView
      {...{ tree, step, onGo, form, wants, followed, aim }}
      pointing={byNode(pointing, calls)}
      inset={extras}
    />
  );
}
