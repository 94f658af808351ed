import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type ArrowsLabState, arrowsLink, freshArrows } from '../../../lib/lab/arrows.ts';
import { ARROWS_A_SIDE } from '../../../lib/puzzles/arrows/input.ts';
import { messages as puzzle } from '../../../lib/puzzles/arrows/messages.ts';
import { ArrowsGame } from '../../games/arrows/ArrowsGame.tsx';
import { EVERY_PANEL } from '../../player/live/ProgramPlayer.tsx';
import { Choice } from '../Choice.tsx';
import { LabFrame } from '../LabFrame.tsx';
import { LabLockstep } from '../LabLockstep.tsx';
import { LabPlayer } from '../LabPlayer.tsx';
import { messages as lab } from '../messages.ts';
import { SizeFields } from '../SizeFields.tsx';
import { messages } from './messages.ts';
import { WholeTree } from './WholeTree.tsx';

const FIELDS = (['down', 'up'] as const).map((key) => ({
  key,
  label: puzzle.fields[key],
  ...ARROWS_A_SIDE,
}));

const FROM_THE_START = { cells: undefined, at: 'start' };

export function ArrowsLab(): JSX.Element {
  const [state, setState] = useState<ArrowsLabState>({
    view: 'play',
    solver: 'stack',
    ...freshArrows(3, 3),
  });
  const change = (part: Partial<ArrowsLabState>): void => setState((old) => ({ ...old, ...part }));
  const { view, down, up, solver, cells } = state;

  return (
    <LabFrame
      title={messages.title}
      link={arrowsLink}
      state={() => state}
      onOpen={setState}
      views={messages.views}
      view={view}
      onView={(view) => change({ view })}
      pictures={
        view === 'solve'
          ? ['board', 'tree', 'stack']
          : view === 'tree'
            ? ['board', 'tree']
            : ['board']
      }
    >
      <div class="lab-settings no-print">
        <SizeFields
          fields={FIELDS}
          value={{ down, up }}
          onChange={(size) => change(freshArrows(size.down, size.up))}
          restore={() => setState(state)}
        />
        {view === 'solve' && (
          <Choice
            label={messages.solver}
            choices={messages.solvers}
            value={solver}
            onChange={(solver) => change({ solver, at: 'start' })}
          />
        )}
        {view === 'solve' && cells && (
          <span class="row">
            {messages.fromPosition}
            <button type="button" class="button small" onClick={() => change(FROM_THE_START)}>
              {lab.fromStart}
            </button>
          </span>
        )}
      </div>
      {view === 'play' && (
        <ArrowsGame
          down={down}
          up={up}
          panels={['array', 'undo']}
          moves={state.moves}
          onMoves={(moves) => change({ moves, ...(cells && FROM_THE_START) })}
          onSolve={(position) => change({ view: 'solve', cells: [...position], at: 'start' })}
        />
      )}
      {view === 'solve' && (
        <LabPlayer
          key={solver}
          program={`arrows/${solver}`}
          input={{ down, up, cells }}
          panels={EVERY_PANEL}
          at={state.at}
          onAt={(at) => change({ at })}
        />
      )}
      {view === 'lockstep' && (
        <LabLockstep
          programs={['arrows/stack', 'arrows/recursive']}
          titles={[messages.solvers.stack, messages.solvers.recursive]}
          input={{ down, up }}
          beat={state.beat}
          onBeat={(beat) => change({ beat })}
        />
      )}
      {view === 'tree' && (
        <WholeTree down={down} up={up} node={state.node} onNode={(node) => change({ node })} />
      )}
    </LabFrame>
  );
}
