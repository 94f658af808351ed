import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { arrowsBoard } from '../../../lib/puzzles/arrows/board.ts';
import { BLANK, startCells } from '../../../lib/puzzles/arrows/rules.ts';
import { wholeTree } from '../../../lib/puzzles/arrows/whole-tree.ts';
import { Board } from '../../boards/arrows/Board.tsx';
import { Controls } from '../../player/Controls.tsx';
import { Narration } from '../../player/Narration.tsx';
import { type Track, usePlayback } from '../../player/use-playback.ts';
import { messages } from './messages.ts';
import { WholeTreeDrawing } from './WholeTreeDrawing.tsx';
import '../../player/player.css';

export interface WholeTreeProps {
  down?: number;
  up?: number;
  /** The position shown, by the order in which the solvers would push it; else it keeps its own. */
  node?: number;
  onNode?: (id: number) => void;
}

/** Every way to play the arrow puzzle, with all its solutions. */
export function WholeTree({ down = 3, up = down, node, onNode }: WholeTreeProps): JSX.Element {
  const words = messages.tree;
  const tree = useMemo(() => wholeTree(startCells(down, up)), [down, up]);
  const { nodes, solutions } = tree;
  const [own, setOwn] = useState(0);
  const last = nodes.length - 1;
  const step = Math.min(last, node ?? own);
  const track: Track = {
    step,
    last,
    next: (id) => Math.min(last, id + 1),
    previous: (id) => Math.max(0, id - 1),
    go: onNode ?? setOwn,
  };
  const playback = usePlayback(track);

  const { parent, move, level, wins, children } = nodes[step];
  const solution = solutions.indexOf(step);
  const isDeadEnd = !wins && children.length === 0;
  const board = arrowsBoard(tree.cellsAt(step), {
    move:
      parent === null || move === null
        ? null
        : { from: move, to: tree.cellsAt(parent).indexOf(BLANK) },
    status: isDeadEnd ? 'dead-end' : undefined,
  });
  const fate =
    solution >= 0
      ? words.solved(solution + 1)
      : isDeadEnd
        ? words.deadEnd
        : words.open(children.length, wins);

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a size container
    <div
      role="group"
      class="player ui"
      aria-label={words.name}
      tabIndex={-1}
      onKeyDown={playback.onKeyDown}
      data-pagefind-ignore
    >
      <div class="player-toolbar">
        <select
          aria-label={words.choose}
          value={solution < 0 ? '' : step}
          onChange={({ currentTarget }) => playback.go(Number(currentTarget.value))}
        >
          <option value="" disabled>
            {words.choose}
          </option>
          {solutions.map((id, index) => (
            <option key={id} value={id}>
              {words.solution(index + 1)}
            </option>
          ))}
        </select>
        <span>{words.summary(nodes.length, solutions.length)}</span>
      </div>
      <div class="whole-tree-stage">
        <Board state={board} />
        <WholeTreeDrawing tree={tree} current={step} onPick={playback.go} />
        <p class="graph-key">
          <span class="state-mark is-done">{words.key.done}</span>
          <span class="state-mark is-dead">{words.key.dead}</span>
          <span class="state-mark is-waiting">{words.key.waiting}</span>
        </p>
      </div>
      <Narration text={`${words.depth(level)} ${fate}`} isPlaying={playback.isPlaying} />
      <Controls
        track={track}
        playback={playback}
        position={[words.position(step + 1, nodes.length)]}
      />
    </div>
  );
}
