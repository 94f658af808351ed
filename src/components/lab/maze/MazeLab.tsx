import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { hasTree, type MazeLinkState, type MazeSettings, mazeLink } from '../../../lib/lab/maze.ts';
import { checkMaze } from '../../../lib/puzzles/maze/input.ts';
import { MazeGame } from '../../games/maze/MazeGame.tsx';
import { LabFrame } from '../LabFrame.tsx';
import { Builder } from './Builder.tsx';
import { MazeNotices } from './MazeNotices.tsx';
import { messages } from './messages.ts';
import { OpenMaze } from './OpenMaze.tsx';
import { Searches } from './Searches.tsx';
import { SearchSettings } from './SearchSettings.tsx';
import { packSourced, unpackSourced, useMazeDocument } from './use-maze-document.ts';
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
  const mazeDocument = useMazeDocument(() => change(UNPLAYED));
  // The board, the game and the code all count places on the grid, so the results must too.
  const onGrid = useMemo(
    () => ({ ...mazeDocument.maze, thinWalls: undefined }),
    [mazeDocument.maze],
  );
  const { view } = settings;
  const isSearch = view === 'solve' || view === 'race';

  function open({ maze: packed, ...linked }: MazeLinkState): void {
    const sourced = unpackSourced(packed);
    if (linked.from) checkMaze({ ...sourced.maze, start: linked.from });
    mazeDocument.put({ ...sourced, isLinked: true });
    setSettings(linked);
  }

  return (
    <LabFrame
      title={messages.title}
      link={mazeLink}
      state={() => ({ ...settings, maze: packSourced(mazeDocument) })}
      onOpen={open}
      views={messages.views}
      view={view}
      onView={(view) => change({ view })}
      pictures={
        view !== 'solve'
          ? ['board']
          : hasTree(settings.solver)
            ? ['board', 'tree', 'stack']
            : ['board', 'stack']
      }
    >
      <div class="lab-settings maze-settings no-print">
        {isSearch && <SearchSettings settings={settings} change={change} />}
        <OpenMaze mazeDocument={mazeDocument} />
      </div>
      <MazeNotices mazeDocument={mazeDocument} />
      {view === 'play' && (
        <MazeGame
          start={mazeDocument.maze}
          panels={['array', 'undo']}
          moves={settings.moves}
          onMoves={(moves) => change({ ...(settings.from && UNPLAYED), moves })}
          onSolve={(from) => change({ view: 'solve', from, at: 'start', beat: 0 })}
        />
      )}
      {view === 'build' && <Builder mazeDocument={mazeDocument} />}
      {isSearch && <Searches maze={onGrid} settings={settings} change={change} />}
    </LabFrame>
  );
}
