import type { ComponentType, JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { EXERCISE_LIMITS, isCutShort } from '../../lib/exercises/building/program.ts';
import type { Evidence } from '../../lib/exercises/exercise.ts';
import { interpretArrows } from '../../lib/puzzles/arrows/interpret.ts';
import type { Board } from '../../lib/puzzles/board.ts';
import { interpretHanoi } from '../../lib/puzzles/hanoi/interpret.ts';
import { interpretMaze } from '../../lib/puzzles/maze/interpret.ts';
import { Board as ArrowsBoard } from '../boards/arrows/Board.tsx';
import { Board as HanoiBoard } from '../boards/hanoi/Board.tsx';
import { Board as MazeBoard } from '../boards/maze/Board.tsx';
import { RunStatus } from '../editor/RunStatus.tsx';
import { useRun } from '../editor/use-run.ts';
import { Player } from '../player/Player.tsx';
import { messages } from './messages.ts';

const PUZZLES = {
  arrows: { interpret: interpretArrows, Board: ArrowsBoard },
  hanoi: { interpret: interpretHanoi, Board: HanoiBoard },
  maze: { interpret: interpretMaze, Board: MazeBoard },
};

/** Runs a verdict's evidence, and opens it at the step that matters. */
export function EvidencePlayer({ evidence }: { readonly evidence: Evidence }): JSX.Element {
  const runner = useRun();
  useEffect(() => void runner.start(evidence.run, EXERCISE_LIMITS), [evidence]);
  const { phase, run, recording } = runner.state;

  const shown = useMemo(() => {
    if (phase !== 'ended' || run !== evidence.run || !recording) return null;
    const { board } = evidence;
    const puzzle = board && PUZZLES[board.puzzle];
    return {
      recording,
      files: run.files,
      story: board && puzzle?.interpret(recording, board),
      Board: puzzle?.Board as ComponentType<{ state: Board }> | undefined,
      // A run that was stopped may not have reached the step.
      startAt: isCutShort(recording) ? undefined : evidence.stepIn(recording),
    };
  }, [runner.state, evidence]);

  if (!shown) return <RunStatus runner={runner} />;
  return (
    <div class="wide">
      <Player<Board> {...shown} label={messages.theRun} />
    </div>
  );
}
