import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hasTree, type MazeLinkState, type MazeSettings, mazeLink } from '../../../lib/lab/maze.ts';
import { checkMaze } from '../../../lib/puzzles/maze/input.ts';
import { MazeGame } from '../../games/maze/MazeGame.tsx';
import { LabFrame } from '../LabFrame.tsx';
import { BenchNotices } from './BenchNotices.tsx';
import { Builder } from './Builder.tsx';
import { messages } from './messages.ts';
import { OpenMaze } from './OpenMaze.tsx';
import { Searches } from './Searches.tsx';
import { SearchSettings } from './SearchSettings.tsx';
import { packSpecimen, unpackSpecimen, useBench } from './use-bench.ts';
import './maze-lab.css';

const UNPLAYED = { moves: [], from: undefined, at: 'start', beat: 0 };

export function MazeLab(): JSX.Element {
  const [settings, setSettings] = useState<MazeSettings>({
    view: 'play',
    solver: 'depth-first-stack',
    rival: 'breadth-first',
    order: 'rdlu',
    ...UNPLAYED,
  });
  const change = (part: Partial<MazeSettings>): void => setSettings((old) => ({ ...old, ...part }));
  const bench = useBench(() => change(UNPLAYED));
  const { view } = settings;
  const isSearch = view === 'solve' || view === 'race';

  function open({ maze: packed, ...linked }: MazeLinkState): void {
    const specimen = unpackSpecimen(packed);
    if (linked.from) checkMaze({ ...specimen.maze, start: linked.from });
    bench.put({ ...specimen, isLinked: true });
    setSettings(linked);
  }

  return (
    <LabFrame
      title={messages.title}
      link={mazeLink}
      state={() => ({ ...settings, maze: packSpecimen(bench) })}
      onOpen={open}
      views={messages.views}
      view={view}
      onView={(view) => change({ view })}
      pictures={view === 'solve' && hasTree(settings.solver) ? ['board', 'tree'] : ['board']}
    >
      <div class="lab-settings maze-settings no-print">
        {isSearch && <SearchSettings settings={settings} change={change} />}
        <OpenMaze bench={bench} />
      </div>
      <BenchNotices bench={bench} />
      {view === 'play' && (
        <MazeGame
          start={bench.maze}
          panels={['array', 'undo']}
          moves={settings.moves}
          onMoves={(moves) => change({ moves })}
          onSolve={(from) => change({ view: 'solve', from, at: 'start', beat: 0 })}
        />
      )}
      {view === 'build' && <Builder bench={bench} />}
      {isSearch && <Searches maze={bench.maze} settings={settings} change={change} />}
    </LabFrame>
  );
}
