import type { ComponentChildren } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Language } from '../../../lib/languages/languages.ts';
import { reseed, usesChance } from '../../../lib/notebook/chance.ts';
import { changeTyped, typedFor } from '../../../lib/notebook/input.ts';
import type { CodeCell } from '../../../lib/notebook/notebook.ts';
import { hasTranscript } from '../../../lib/trace/asides.ts';
import { waitsForInput } from '../../../lib/trace/outcome.ts';
import { LoadStatus } from '../../common/LoadStatus.tsx';
import { memoryStore } from '../../common/store.ts';
import { AskToLoad } from '../../editor/AskToLoad.tsx';
import { CodeEditor, type CodeEditorProps } from '../../editor/CodeEditor.tsx';
import { RunStatus } from '../../editor/RunStatus.tsx';
import { useTokens } from '../../editor/use-tokens.ts';
import type { Breakpoint } from '../../player/breakpoints.ts';
import type { PanelName } from '../../player/panels.ts';
import { Terminal } from '../../player/terminal/Terminal.tsx';
import { useBreakpoints } from '../../player/use-breakpoints.ts';
import type { View } from '../../player/view.ts';
import { CodeView } from '../../views/code/CodeView.tsx';
import { transcriptOf } from '../../views/transcript.ts';
import type { CellLink } from '../cell-link.ts';
import type { CellView } from '../cell-view.ts';
import { Icon } from '../Icon.tsx';
import { messages } from '../messages.ts';
import { TrialCallFields } from '../TrialCallFields.tsx';
import type { Results } from '../use-results.ts';
import { PlannedContext, usePlan } from './arrange/use-plan.ts';
import { useTexts } from './arrange/use-texts.ts';
import { BoardPicker } from './BoardPicker.tsx';
import { CellPlayer } from './CellPlayer.tsx';
import { useCodeMarks } from './use-code-marks.ts';
import { useRevealed } from './use-revealed.ts';
import { Verdict } from './Verdict.tsx';
import './workbench.css';
import './actions.css';
import './fitted.css';

export interface WorkbenchProps {
  readonly cell: CodeCell;
  readonly name: string;
  readonly language: Language;
  readonly view: CellView;
  /** Its state is up to date only while this cell runs; `view` has the rest. */
  readonly results: Results;
  readonly onChange: (change: Partial<CodeCell>) => void;
  /** The address of this cell's run, as a player shows it. */
  readonly address: (view: View) => Promise<URL>;
  /** The link that asked for this cell, whose view the first result opens at. */
  readonly linked?: Pick<CellLink, 'view'> | null;
  /** What a teacher's cell adds to its editor. */
  readonly editor?: Pick<
    CodeEditorProps,
    'waits' | 'hiddenLines' | 'caret' | 'onSelect' | 'problem'
  >;
  /** They stand beside Run. */
  readonly moreActions?: ComponentChildren;
  /** The address carries a teacher's whole notebook. */
  readonly holdsSolutions?: boolean;
  /** Stands in the player's place until there is a run. With it, the workbench is the whole page. */
  readonly empty?: ComponentChildren;
}

/** One program: its editor, which is also its code panel, and its output, beside its player. */
export function Workbench(props: WorkbenchProps) {
  const { cell, name, language, view, results, onChange, address, linked, empty } = props;
  const { result, standing, trial, problem } = view;
  const recording = result?.recording;
  const isPage = empty !== undefined;
  const [wantsSteps, setWantsSteps] = useState(true);
  const [hidden, setHidden] = useState<readonly PanelName[]>([]);
  const [shown, setShown] = useState({ recording, step: result?.opensAt ?? 0 });
  const holder = useRef<HTMLDivElement>(null);
  // Full screen belongs to the player, so a slip in the code must not take the player away.
  const keepsPlayer = isPage || holder.current?.hasAttribute('data-projecting');
  const hasPlayer = !!result && (!!recording || !!keepsPlayer) && wantsSteps;
  const last = (recording?.length ?? 1) - 1;
  const step = hasPlayer && shown.recording === recording ? shown.step : last;

  const [keptBreakpoints] = useState(() => memoryStore<readonly Breakpoint[]>([]));
  const file = useMemo(() => ({ name, text: cell.text }), [name, cell.text]);
  const files = useMemo(() => [file, ...(result?.files ?? [])], [file, result]);
  const breakpoints = useBreakpoints(files, keptBreakpoints);
  const code = useCodeMarks(hasPlayer ? result : undefined, file, step);
  const marks = standing === 'current' ? code : null;

  const runButton = useRef<HTMLButtonElement>(null);
  const reveal = useRevealed(holder, result ?? view.isOffered, linked);
  function run(): void {
    reveal();
    results.run([cell.id]);
  }
  // Stop vanishes when the run ends; the focus that it held goes back to Run.
  function stop(): void {
    runButton.current?.focus();
    results.runner.stop();
  }
  function agree(): void {
    runButton.current?.focus();
    run();
  }

  // A link's step belongs to the first run after it was opened.
  const opening = useMemo(() => ({ before: result, result: undefined as typeof result }), [linked]);
  if (result !== opening.before) opening.result ??= result;
  // A link carries the code as it is now, in which an old run's step means nothing.
  const isCurrent = useRef(true);
  isCurrent.current = standing === 'current';
  const linkTo = (view: View): Promise<URL> =>
    address(isCurrent.current ? view : { ...view, step: 0 });
  const title = results.notebook().title || name;
  const named = props.holdsSolutions
    ? { title: messages.copies.titled(title), warning: messages.copies.inLink }
    : { title };
  // Typing must not redraw the player.
  const player = useMemo(
    () =>
      result && (
        <CellPlayer
          {...{ name, result, keptBreakpoints }}
          board={cell.board}
          view={(opening.result === result && linked?.view) || undefined}
          share={{ ...named, address: linkTo }}
          onShow={(step) => setShown({ recording, step })}
          onHide={setHidden}
        />
      ),
    [name, result, cell.board?.puzzle, cell.board?.variable, props.holdsSolutions],
  );

  const isHidden = (panel: PanelName): boolean =>
    hasPlayer && !!recording && hidden.includes(panel);
  const readTyped = () => typedFor(result, results.notebook());
  const hasTalked = (recording && hasTranscript(recording)) || readTyped().isInputEnded;
  const showsOutput = waitsForInput(result?.outcome) || (hasTalked && !isHidden('output'));
  const hasNoText = isHidden('code') && !showsOutput;
  const texts = useTexts(hasPlayer ? result : undefined, {
    code: isHidden('code') ? null : cell.text,
    isPage,
    hasFields: !!trial,
    hasOtherCode: !!code?.elsewhere,
    hasOutput: !!showsOutput,
  });
  const { planned, attributes } = usePlan(holder, texts, isPage);

  const isNarrow = planned.plan?.kind === 'column';

  // A step changes only the state here, so it leaves these as they are.
  const actions = useMemo(
    () => (
      <div class="cell-actions no-print">
        <button type="button" class="button primary" ref={runButton} onClick={run}>
          <Icon name="run" />
          {messages.cell.run}
        </button>
        {standing === 'running' && <LoadStatus lazy={results.loading} what={messages.parser} />}
        {standing === 'running' && <RunStatus runner={{ ...results.runner, stop }} />}
        {recording && !isPage && (
          <button
            type="button"
            class="button quiet hides-steps"
            onClick={() => setWantsSteps(!wantsSteps)}
          >
            {wantsSteps ? messages.result.hideSteps : messages.result.showSteps}
          </button>
        )}
        {recording && usesChance(result) && (
          <button
            type="button"
            class="button quiet"
            title={messages.result.whyChance}
            onClick={() => results.answer(cell.id, reseed())}
          >
            {messages.result.newChance}
          </button>
        )}
        {props.moreActions}
        <Verdict {...{ name, result, standing, isNarrow }} isBrief={hasPlayer} />
        <BoardPicker
          board={cell.board}
          variables={() => results.variablesAt(cell.id)}
          onChange={(board) => onChange({ board })}
        />
      </div>
    ),
    [props, wantsSteps, hasPlayer, isNarrow],
  );

  const transcript = useMemo(() => recording && transcriptOf(recording), [recording]);
  const output = useMemo(
    () =>
      recording && (
        <Terminal
          {...{ recording, step }}
          isOutOfDate={standing === 'stale'}
          wholeAs={messages.result.output(name)}
          keyboard={{
            read: readTyped,
            change: (change) => results.answer(cell.id, changeTyped(result, change)),
          }}
        />
      ),
    [props, transcript?.lengthAt(step)],
  );

  return (
    <div
      {...attributes}
      ref={holder}
      class={`workbench${hasPlayer || isPage ? ' is-split fills' : ''}${hasPlayer && !isPage ? ' wide' : ''}${hasNoText ? ' has-no-text' : ''}`}
      data-holder
      data-hides-code={
        !result && !view.isOffered && linked?.view?.hidden.includes('code') ? '' : undefined
      }
      data-standing={result && standing}
    >
      {view.isOffered && <AskToLoad onAgree={agree} />}
      <div class="workbench-text" hidden={hasNoText}>
        <div class="workbench-code" hidden={isHidden('code')}>
          <CodeEditor
            waits={!isPage && (!result || result.opensAt !== undefined)}
            value={cell.text}
            tokens={useTokens(cell.text, language)}
            language={language}
            label={messages.cell.code(name)}
            problem={problem}
            marks={marks?.marks}
            breakpoints={{
              lines: breakpoints.linesIn(name),
              toggle: (line) => breakpoints.toggle({ file: name, line }),
            }}
            onChange={(text) => onChange({ text })}
            onRun={run}
            {...props.editor}
          />
          {code?.elsewhere && <CodeView {...code.elsewhere} breakpoints={breakpoints} />}
          {trial && (
            <div class={`workbench-call${marks?.callState ? ` is-${marks.callState}` : ''}`}>
              <TrialCallFields trial={trial} onChange={(call) => onChange({ call })} onRun={run} />
            </div>
          )}
          {actions}
        </div>
        {showsOutput && output}
      </div>
      <PlannedContext.Provider value={planned}>
        {hasPlayer ? player : !view.isOffered && empty}
      </PlannedContext.Provider>
    </div>
  );
}
