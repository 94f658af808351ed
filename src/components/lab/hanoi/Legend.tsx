import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { formatCount, formatNumber } from '../../../lib/common/counted.ts';
import { hanoiBoard } from '../../../lib/puzzles/hanoi/board.ts';
import { hanoiAt, moveNumber } from '../../../lib/puzzles/hanoi/closed-form.ts';
import { closedForm } from '../../../lib/puzzles/hanoi/closed-timeline.ts';
import { messages as puzzle } from '../../../lib/puzzles/hanoi/messages.ts';
import { movesNeeded } from '../../../lib/puzzles/hanoi/rules.ts';
import { moveAfterYears, yearsAt } from '../../../lib/puzzles/hanoi/years.ts';
import type { Snapshot } from '../../../lib/trace/timeline.ts';
import { Board } from '../../boards/hanoi/Board.tsx';
import { Controls } from '../../player/Controls.tsx';
import { Narration } from '../../player/Narration.tsx';
import type { PanelName } from '../../player/panels.ts';
import { Stage } from '../../player/Stage.tsx';
import { Tools } from '../../player/share/Tools.tsx';
import { hiddenAmong, useChoices } from '../../player/use-choices.ts';
import { CodeView } from '../../views/code/CodeView.tsx';
import { lineNumbers } from '../../views/code/code-file.ts';
import { momentOf } from '../../views/moment.ts';
import { CallStackView } from '../../views/stack/CallStackView.tsx';
import { MoveField } from './MoveField.tsx';
import { durationOf, messages } from './messages.ts';
import { PegLists } from './PegLists.tsx';
import { useMovePlayback } from './use-move-playback.ts';
import { useSample } from './use-sample.tsx';
import '../../player/player.css';
import './legend.css';

export interface LegendProps {
  discs?: number;
  /** With this the move is the caller's to change, in `onMove`. */
  move?: bigint;
  onMove?: (move: bigint) => void;
}

const PANELS: readonly PanelName[] = ['board', 'stack', 'code'];
const HEIGHT_IN_REM = 27;

/** Steps over the helper that moves the disc, as the player does. */
function inListing(snapshot: Snapshot, listing: string): Snapshot {
  if (snapshot.position.file === listing) return snapshot;
  const depth = snapshot.depth - 1;
  return { ...snapshot, kind: 'statement', depth, position: snapshot.frame(depth - 1).position };
}

/** The exact pegs and call stack after any move of a tower of up to 64 discs. */
export function Legend({ discs = 64, ...props }: LegendProps): JSX.Element {
  const words = messages.legend;
  const [own, setOwn] = useState(0n);
  const { move = own, onMove = setOwn } = props;
  const last = movesNeeded(discs);
  const { track, playback } = useMovePlayback(move, last, onMove);
  const choosing = useChoices();
  const hidden = hiddenAmong(PANELS, choosing.choices);
  const now = hanoiAt(discs, move);
  const years = yearsAt(move);

  const { sample, status } = useSample();
  const form = useMemo(() => sample && closedForm(discs, sample.recording), [sample, discs]);

  function draw(panel: PanelName): ComponentChildren {
    if (panel === 'board') {
      return (
        <div class="panel panel-board">
          <Board state={hanoiBoard(now.pegs, now.move)} />
          <PegLists pegs={now.pegs} />
        </div>
      );
    }
    if (!sample || !form) return <div class={`panel panel-${panel}`} />;
    const { files } = sample;
    const moment = momentOf(
      inListing(form.timeline.at(move), files[0].name),
      form.timeline.language,
      {
        nameOf: form.scenes.nameOf,
        lineOf: ({ file, line }) =>
          lineNumbers(files.find(({ name }) => name === file) ?? files[0])[line - 1],
      },
    );
    // The first move waits for `solve` and one call for each count down to 0: the deepest point.
    return panel === 'code' ? (
      <CodeView moment={moment} files={files} />
    ) : (
      <CallStackView moment={moment} deepest={move > 0n ? discs + 2 : 1} />
    );
  }

  const fields = (
    <>
      <MoveField
        label={words.move}
        move={move}
        text={formatCount(move)}
        read={(text) => moveNumber(text, discs)}
        onMove={onMove}
      />
      <MoveField
        label={words.years}
        move={move}
        text={formatNumber(years, { maximumFractionDigits: years < 1000 ? 8 : 0 })}
        read={(text) => moveAfterYears(text, discs)}
        onMove={onMove}
      />
    </>
  );

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a size container
    <div
      class="player legend ui"
      role="group"
      aria-label={words.name}
      tabIndex={-1}
      onKeyDown={playback.onKeyDown}
      data-pagefind-ignore
    >
      <Stage
        panels={PANELS.filter((name) => !hidden.includes(name))}
        choosing={choosing}
        draw={draw}
        height={HEIGHT_IN_REM}
        toolbar={fields}
        tools={<Tools panels={PANELS} choosing={choosing} step={track.step} />}
      >
        {status}
      </Stage>
      <Narration
        text={
          now.move
            ? `${words.position(move, last)}. ${puzzle.move(now.move)} ${words.elapsed(durationOf(Number(move), years))}`
            : words.start(discs, last)
        }
        isPlaying={playback.isPlaying}
      />
      <Controls
        track={track}
        playback={playback}
        position={[words.part(Number((move * 1000n) / last) / 10)]}
      />
    </div>
  );
}
