import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { LANGUAGES } from '../../lib/languages/languages.ts';
import { countUpTo } from '../../lib/puzzles/story/count-up-to.ts';
import { hasTranscript } from '../../lib/trace/asides.ts';
import { Unchanged } from '../common/Unchanged.tsx';
import { type Breakpoints, CodeView } from '../views/code/CodeView.tsx';
import { shownLines } from '../views/code/code-file.ts';
import { ownCalls } from '../views/own-calls.ts';

import { CallStackView } from '../views/stack/CallStackView.tsx';
import { ContainerView } from '../views/stack/ContainerView.tsx';
import type { PileProps } from '../views/stack/FramePile.tsx';
import { useStackRoom } from '../views/stack/use-stack-room.ts';
import { usePointing } from '../views/tree/use-pointing.ts';
import { messages } from './messages.ts';
import { lazyParts, type PanelName } from './panels.ts';
import type { SteppingProps } from './player-props.ts';
import type { StepReading } from './read-step.ts';
import type { StageProps } from './Stage.tsx';

interface Shown extends StepReading {
  readonly step: number;
  isOwn(file: string): boolean;
  go?(step: number): void;
  readonly breakpoints?: Breakpoints;
}

type Panels = Pick<
  StageProps,
  'panels' | 'height' | 'heights' | 'treeShape' | 'isBuilding' | 'draw' | 'Arranger'
>;

/** Heights in rem, as the style sheets have them. */
const HEAD_HEIGHT = 2.5;
const MOST_STACK = 26;
const LINE_HEIGHT = 1.3;
const DRAWING_HEIGHT = 30;
const MOST_MEMORY = 32;
const FRAME_HEIGHT = 5.75;

/** A search that seldom forks is tall. A bushy tree is wide, until it is so large that it folds. */
function shapeOf(nodes: number, levels: number): StageProps['treeShape'] {
  if (levels > 7) return nodes < 4 * levels ? 'tall' : undefined;
  return nodes > 20 && nodes < 40 ? 'wide' : undefined;
}

/** Chooses the panels for a run, and hands each its part of the current step. */
export function usePanels<Board>(props: SteppingProps<Board>, shown: Shown): Panels {
  const { recording, files, story, Board, keyboard } = props;
  const { moment, inside, step, isOwn, isWrong, go, breakpoints } = shown;
  const { outcome } = recording;
  const last = recording.length - 1;

  // A figure that did not expect output still shows it, once an edit prints.
  const hasPrinted =
    props.panels.includes('code') && (story || keyboard) && hasTranscript(recording);
  const panels = [...props.panels, ...(hasPrinted ? (['output'] as const) : [])].filter(
    (name) => name !== 'board' || (Board && story),
  );
  const fullest = story?.containerAt(story.stepsOf('push').at(-1) ?? last);
  const needsCalls =
    (panels.includes('tree') && !story?.searchTree()) || (panels.includes('stack') && !fullest);
  const calls = useMemo(
    () => (needsCalls ? ownCalls(recording, isOwn) : undefined),
    [recording, isOwn, needsCalls, outcome ?? recording.callsBy(step)],
  );
  const depthSteps = calls?.depthSteps ?? [];
  const frames = { ...inside, isBrief: panels.includes('variables') };
  const wants = useStackRoom(props, frames, panels.includes('stack') && depthSteps);
  const stack = { ...frames, wants, Board: Board as PileProps['Board'] };

  const lines = useMemo(
    () => shownLines(files.find(({ name }) => isOwn(name)) ?? files[0]),
    [files],
  );
  const hasDrawing = panels.includes('drawing');
  const [pointed, pointing] = usePointing(recording, step);
  const printedLines = useMemo(
    () => recording.output.slice(0, 999).split('\n').length,
    [recording, outcome],
  );
  const piled = panels.includes('stack')
    ? HEAD_HEIGHT + Math.min((wants?.height ?? 999) / 16, MOST_STACK)
    : 0;
  const memory = panels.includes('memory')
    ? Math.min(MOST_MEMORY, (2 + recording.deepestBy(last)) * FRAME_HEIGHT)
    : 0;
  const code = panels.includes('code')
    ? HEAD_HEIGHT + lines.length * (breakpoints ? 1.5 : LINE_HEIGHT)
    : 0;
  const printed = panels.includes('output')
    ? HEAD_HEIGHT + Math.min(Math.max(1, printedLines - 1), 12) * 1.14
    : 0;

  const nodes = story?.stepsOf('push').length || (calls?.ids.length ?? 0);
  const treeShape = shapeOf(nodes, fullest?.deepest ?? depthSteps.length);

  const Tree = (!story && props.Tree) || lazyParts.tree;
  const call = recording.callAt(step);
  const state = panels.includes('board') ? story?.boardAt(step) : undefined;
  const missing = story?.missingVariable();
  /** Which nodes have begun, which one is current, and whether that is ending. */
  function treeAt(): string {
    const search = story?.searchTree();
    if (search) return `${search.nodesBy(step)} ${search.nodeAt(step)}`;
    const isEnding = call !== null && recording.call(call).endStep === step;
    return `${recording.callsBy(step)} ${call} ${isEnding}`;
  }
  const views: Record<PanelName, () => ComponentChildren> = {
    board: () => (
      <div class="panel panel-board">
        {props.boardEditor ||
          (missing && <p class="panel-empty">{messages.noBoard(missing)}</p>) ||
          (Board && state && (
            <Unchanged signs={[Board, state]} draw={() => <Board state={state} />} />
          ))}
      </div>
    ),
    array: () => (
      <lazyParts.array
        moment={moment}
        files={files}
        only={props.arrays?.map(LANGUAGES[moment.language].spell.name) ?? story?.arrayAt(step)}
        earlier={(steps) => (steps <= step ? recording.at(step - steps) : null)}
      />
    ),
    drawing: () => (
      <lazyParts.drawing recording={recording} step={step} pointed={pointed} onGo={go} />
    ),
    nodes: () => <lazyParts.nodes {...{ recording, step, moment }} />,
    variables: () => (
      <lazyParts.variables {...{ recording, files, step, moment }} only={props.variables} />
    ),
    tree: () => (
      <Unchanged
        // Only a drawing, or a run that is still growing, can change it at any other step.
        signs={[recording, calls, story, !go, outcome && !hasDrawing ? treeAt() : {}]}
        draw={() => (
          <Tree
            {...{ recording, calls, story, step }}
            onGo={go}
            pointing={hasDrawing ? pointing : undefined}
            inset={
              hasDrawing && (
                <lazyParts.drawing recording={recording} step={step} pointed={pointed} isInset />
              )
            }
          />
        )}
      />
    ),
    memory: () => <lazyParts.memory {...{ recording, step, moment }} />,
    stack: () =>
      fullest ? (
        <ContainerView
          {...stack}
          moment={moment}
          kind={fullest.kind}
          container={story?.containerAt(step) ?? null}
        />
      ) : (
        <CallStackView
          {...stack}
          moment={moment}
          deepest={Math.max(countUpTo(depthSteps, step), moment.snapshot.depth)}
        />
      ),
    code: () => (
      <CodeView
        moment={moment}
        files={files}
        lines={inside.lines}
        head={call === null ? undefined : recording.positionAt(recording.call(call).startStep)}
        isWrong={isWrong && step === (outcome?.status === 'done' ? -1 : outcome?.problem.step)}
        breakpoints={breakpoints}
      />
    ),
    output: () =>
      keyboard ? (
        <lazyParts.terminal {...{ recording, step, keyboard }} />
      ) : (
        <lazyParts.output recording={recording} step={step} />
      ),
  };
  return {
    panels,
    height: Math.max(hasDrawing ? DRAWING_HEIGHT : 0, memory, piled, code + printed),
    heights: { '--code': code, '--printed': printed, '--stack': piled },
    treeShape: outcome ? treeShape : undefined,
    isBuilding: !!props.boardEditor,
    draw: (name) => views[name](),
    Arranger: props.Arranger,
  };
}
