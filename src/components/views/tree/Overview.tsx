import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { type Size, useRoom } from '../room.ts';
import { layoutOverview } from './layout-overview.ts';
import { messages } from './program-messages.ts';
import { NO_NODE, type Tree } from './tree.ts';
import './overview.css';

interface Props {
  readonly tree: Tree;
  readonly current: number;
  onGo?(step: number): void;
}

function Shape({ tree, current, onGo, room }: Props & { readonly room: Size }): JSX.Element {
  const layout = useMemo(() => layoutOverview(tree, room), [tree, room]);
  const edges = useMemo(() => layout.drawn.map((id) => layout.edgeTo(id).path).join(''), [layout]);
  let running = '';
  for (let id = current; id !== NO_NODE; ) {
    const { from, path } = layout.edgeTo(id);
    running += path;
    id = from;
  }
  const [cx, cy] = current === NO_NODE ? [] : layout.pointOf(current);

  function go({ offsetX, offsetY }: MouseEvent): void {
    const distanceTo = (id: number): number => {
      const [x, y] = layout.pointOf(id);
      return Math.hypot(x - offsetX, y - offsetY);
    };
    const nearest = layout.drawn.reduce((a, b) => (distanceTo(b) < distanceTo(a) ? b : a));
    onGo?.(tree.node(nearest).startStep);
  }

  const caption = [messages.overview(tree.size, layout.levels)];
  if (current !== NO_NODE) caption.push(messages.at(tree.node(current).title));
  const viewBox = `0 0 ${room.width} ${room.height}`;
  // The running path has a layer of its own, so that a step does not paint the whole tree again.
  return (
    <>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the slider reaches every call by keys */}
      <svg class="tree" viewBox={viewBox} role="img" aria-label={caption[0]} onClick={go}>
        <path class="tree-edges" d={edges} />
      </svg>
      <svg class="tree tree-running" viewBox={viewBox} aria-hidden="true">
        <path class="tree-edges is-waiting" d={running} />
        {cx !== undefined && <circle class="tree-pointer is-current" cx={cx} cy={cy} r={5} />}
      </svg>
      <p>{caption.join('. ')}</p>
    </>
  );
}

/** The shape of a tree that is too large for labels, with the running path lit. */
export function Overview(props: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const room = useRoom(box);
  return (
    <div class="tree-overview" ref={box}>
      {room && <Shape {...props} room={room} />}
    </div>
  );
}
