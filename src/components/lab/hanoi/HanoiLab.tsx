import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  discsAllowed,
  freshHanoi,
  type HanoiLabState,
  hanoiLink,
  programOf,
} from '../../../lib/lab/hanoi.ts';
import { GRAPH_DISCS } from '../../../lib/puzzles/hanoi/graph.ts';
import { ALL_DISCS } from '../../../lib/puzzles/hanoi/input.ts';
import { type Pegs, startPegs } from '../../../lib/puzzles/hanoi/rules.ts';
import { GraphGame } from '../../games/hanoi/GraphGame.tsx';
import { HanoiGame } from '../../games/hanoi/HanoiGame.tsx';
import { PositionGraph } from '../../games/hanoi/PositionGraph.tsx';
import { wayHome } from '../../games/hanoi/position.ts';
import { hanoiRules } from '../../games/hanoi/rules.ts';
import { replay } from '../../games/use-game.ts';
import { EVERY_PANEL } from '../../player/live/ProgramPlayer.tsx';
import { LabFrame } from '../LabFrame.tsx';
import { LabPlayer } from '../LabPlayer.tsx';
import { HanoiSettings } from './HanoiSettings.tsx';
import { Legend } from './Legend.tsx';
import { messages } from './messages.ts';

const OPENING: HanoiLabState = {
  view: 'play',
  model: 'stacks',
  solver: 'recursive',
  legend: { discs: ALL_DISCS.max, move: '0' },
  ...freshHanoi(3),
};

const copyOf = (pegs: Pegs): number[][] => pegs.map((peg) => [...peg]);

/** A view that cannot show so many discs starts afresh with as many as it can. */
function fitted(state: HanoiLabState): HanoiLabState {
  const { max } = discsAllowed(state);
  return state.discs > max ? { ...state, ...freshHanoi(max) } : state;
}

/** The position that "Solve from here" handed over goes when the game leaves it. One set up stays. */
function changed(state: HanoiLabState, part: Partial<HanoiLabState>): HanoiLabState {
  const next = { ...state, ...part };
  if (!part.moves || part.from) return next;
  const left = replay(hanoiRules(state.start, 2, 'classic'), state.moves).at(-1);
  const isHandedOver = JSON.stringify(left) === JSON.stringify(state.from);
  const isAtStart = JSON.stringify(next.start) === JSON.stringify(state.from);
  return isHandedOver && !isAtStart ? { ...next, from: next.start, at: 'start' } : next;
}

export function HanoiLab(): JSX.Element {
  const [wanted, setWanted] = useState(OPENING);
  const state = fitted(wanted);
  const { view, discs, legend } = state;
  const isWayHome = state.solver === 'way-home';
  const from = isWayHome ? state.from : undefined;

  // Only looking at a smaller view keeps the larger game, for coming back to.
  const change = (part: Partial<HanoiLabState>): void =>
    setWanted((old) => changed(state === wanted ? old : state, part));
  const game = {
    start: state.start,
    moves: state.moves,
    onMoves: (moves: HanoiLabState['moves']) => change({ moves }),
    onSolve: (pegs: Pegs) =>
      change({ view: 'solve', solver: 'way-home', from: copyOf(pegs), at: 'start' }),
  };

  return (
    <LabFrame
      title={messages.title}
      link={hanoiLink}
      state={() => state}
      onOpen={setWanted}
      views={messages.views}
      view={view}
      onView={(view) => setWanted({ ...wanted, view })}
      pictures={
        view === 'solve'
          ? ['board', 'tree', 'stack']
          : view === 'graph'
            ? ['board', 'graph']
            : ['board']
      }
    >
      <HanoiSettings state={state} change={change} restore={() => setWanted(wanted)} />
      {state !== wanted && <p class="notice">{messages.fewer(discs)}</p>}
      {view === 'play' && <HanoiGame {...game} model={state.model} panels={['array', 'undo']} />}
      {view === 'graph' && (
        <GraphGame {...game} onStart={(pegs) => change({ start: copyOf(pegs), moves: [] })} />
      )}
      {view === 'solve' && (
        <LabPlayer
          key={programOf(state)}
          program={programOf(state)}
          input={{ discs, pegs: from }}
          panels={state.model === 'table' && !isWayHome ? EVERY_PANEL : undefined}
          at={state.at}
          onAt={(at) => change({ at })}
          below={(moves) =>
            discs <= GRAPH_DISCS.max && (
              <div class="lab-extra card">
                <PositionGraph path={wayHome(from ?? startPegs(discs)).slice(0, moves + 1)} />
              </div>
            )
          }
        />
      )}
      {view === 'legend' && (
        <Legend
          discs={legend.discs}
          move={BigInt(legend.move)}
          onMove={(move) => change({ legend: { ...legend, move: String(move) } })}
        />
      )}
    </LabFrame>
  );
}
