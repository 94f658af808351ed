import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { countUpTo } from '../../lib/puzzles/story/count-up-to.ts';
import { pythonName } from '../../lib/python/names.ts';
import { type Breakpoints, CodeView } from '../views/code/CodeView.tsx';
import { shownLines } from '../views/code/code-file.ts';
import { ownCalls } from '../views/own-calls.ts';

import { CallStackView } from '../views/stack/CallStackView.tsx';
import { ContainerView } from '../views/stack/ContainerView.tsx';
import { callTree } from '../views/tree/call-tree.ts';
import { searchTree } from '../views/tree/search-tree.ts';
import { TreeView } from '../views/tree/TreeView.tsx';
import { lazyParts, type PanelName, usualPanels } from './panels.ts';
import type { PlayerProps } from './player-props.ts';
import type { StepReading } from './read-step.ts';

interface Shown extends StepReading {
  readonly step: number;
  isOwn(file: string): boolean;
  go?(step: number): void;
  readonly breakpoints?: Breakpoints;
}

interface Panels {
  readonly panels: readonly PanelName[];
  readonly height: number;
  draw(panel: PanelName): ComponentChildren;
}

/** Heights in rem, as the style sheets have them. */
const HEAD_HEIGHT = 2.5;
const FRAME_HEIGHT = 2.9;
const LINE_HEIGHT = 1.3;

/** Chooses the panels for a run, and hands each its part of the current step. */
export function usePanels<Board>(props: PlayerProps<Board>, shown: Shown): Panels {
  const { recording, files, story, Board } = props;
  const { moment, step, isOwn, isWrong, go, breakpoints } = shown;
  const { outcome } = recording;
  const last = recording.length - 1;
  // While a run grows, whatever reads all of it is made again only as it doubles.
  const growth = outcome ?? Math.ceil(Math.log2(last + 1));

  const usual = useMemo(() => usualPanels(recording, files, story), [recording, story, growth]);
  const hasPrinted = props.panels?.includes('code') && usual.includes('output') && story;
  const panels = [...(props.panels ?? usual), ...(hasPrinted ? (['output'] as const) : [])].filter(
    (name) => name !== 'board' || (Board && story),
  );
  const fullest = story?.containerAt(story.stepsOf('push').at(-1) ?? last);
  const search = story?.searchTree();
  const hasTree = panels.includes('tree');
  const needsCalls = (hasTree && !search) || (panels.includes('stack') && !fullest);
  const calls = useMemo(
    () => (needsCalls ? ownCalls(recording, isOwn) : undefined),
    [recording, isOwn, needsCalls, growth, outcome ?? recording.callsBy(step)],
  );
  const tree = useMemo(
    () => hasTree && (search ? searchTree(search) : callTree(recording, calls, story)),
    [hasTree, calls, story],
  );
  const depthSteps = calls?.depthSteps ?? [];

  const lines = useMemo(
    () => shownLines(files.find(({ name }) => isOwn(name)) ?? files[0]),
    [files],
  );
  const frames = outcome ? (fullest?.deepest ?? depthSteps.length) : Number.MAX_SAFE_INTEGER;
  const height = Math.max(
    panels.includes('stack') ? Math.min(frames, 8) * FRAME_HEIGHT : 0,
    (panels.includes('code') ? lines.length * (breakpoints ? 1.5 : LINE_HEIGHT) : 0) +
      (panels.includes('output') ? 7.5 : 0),
  );

  const call = recording.callAt(step);
  const spell = (name: string): string => (moment.language === 'python' ? pythonName(name) : name);
  const views: Record<PanelName, () => ComponentChildren> = {
    board: () => (
      <div class="panel panel-board">
        {props.boardEditor || (Board && story && <Board state={story.boardAt(step)} />)}
      </div>
    ),
    array: () => (
      <lazyParts.array
        moment={moment}
        files={files}
        only={props.arrays?.map(spell) ?? story?.arrayAt(step)}
        earlier={(steps) => (steps <= step ? recording.at(step - steps) : null)}
      />
    ),
    variables: () => <lazyParts.variables moment={moment} />,
    tree: () => tree && <TreeView tree={tree} step={step} onGo={go} />,
    stack: () =>
      fullest ? (
        <ContainerView
          moment={moment}
          kind={fullest.kind}
          container={story?.containerAt(step) ?? null}
        />
      ) : (
        <CallStackView
          moment={moment}
          deepest={Math.max(countUpTo(depthSteps, step), moment.snapshot.depth)}
        />
      ),
    code: () => (
      <CodeView
        moment={moment}
        files={files}
        head={call === null ? undefined : recording.positionAt(recording.call(call).startStep)}
        isWrong={isWrong && step === (outcome?.status === 'done' ? -1 : outcome?.problem.step)}
        breakpoints={breakpoints}
      />
    ),
    output: () => <lazyParts.output output={moment.snapshot.output} />,
  };
  return { panels, height: height + HEAD_HEIGHT, draw: (name) => views[name]() };
}
