import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Assignment } from '../../../lib/classroom/assignment.ts';
import type { Mark, Submission } from '../../../lib/classroom/grading/gradebook.ts';
import { recordOf } from '../../../lib/classroom/hand-in.ts';
import { loadAssigned } from '../../../lib/classroom/own-material.ts';
import { answeredVariantKey } from '../../../lib/classroom/shown.ts';
import { runInSandbox } from '../../../lib/engines/browser.ts';
import { type Exercise, runsLearnersCode, type Variant } from '../../../lib/exercises/exercise.ts';
import { isMisconceptionId, misconceptions } from '../../../lib/exercises/misconceptions.ts';
import { printedKey, printedQuestion } from '../../../lib/exercises/printable.ts';
import type { Language } from '../../../lib/languages/languages.ts';
import { isOwnId } from '../../../lib/problems/lesson.ts';
import { LoadStatus } from '../../common/LoadStatus.tsx';
import { useLazy } from '../../common/use-lazy.ts';
import { Code } from '../../exercises/Code.tsx';
import { DiagramView } from '../../exercises/DiagramView.tsx';
import { Prose } from '../../exercises/Prose.tsx';
import { AnswerText } from './AnswerText.tsx';
import { Prompt } from './Prompt.tsx';
import { studentMessages as words } from './student-messages.ts';
import { VerdictText } from './VerdictText.tsx';

interface Props {
  readonly assignment: Assignment;
  readonly exercise: Exercise;
  readonly submission: Submission;
  readonly mark: Mark;
}

const reveal = (element: HTMLElement | null): void => element?.scrollIntoView();

function Replay({ variant, answer }: { variant: Variant; answer: unknown }): JSX.Element {
  const loaded = useLazy(() =>
    Promise.all([
      import('../../exercises/EvidencePlayer.tsx'),
      variant.check(answer, runInSandbox),
    ]),
  );
  if (!loaded.value) return <LoadStatus lazy={loaded} what={words.theRun} />;
  const [{ EvidencePlayer }, { evidence }] = loaded.value;
  return (
    <div class="grade-replay" ref={reveal}>
      {evidence ? <EvidencePlayer evidence={evidence} /> : <p class="muted">{words.noRun}</p>}
    </div>
  );
}

function ModelAnswer({ variant, language }: { variant: Variant; language: Language }): JSX.Element {
  const [isWanted, setWanted] = useState(false);
  const key = useLazy(() => printedKey(variant, runInSandbox), isWanted);
  return (
    <details onToggle={() => setWanted(true)}>
      <summary>{words.modelAnswer}</summary>
      <LoadStatus lazy={key} what={words.theModelAnswer} />
      {key.value && (
        <div class="column">
          <AnswerText answer={key.value.answer} language={language} />
          {key.value.others && <p class="muted">{key.value.others}</p>}
          <Prose text={key.value.worked} />
        </div>
      )}
    </details>
  );
}

function Answer({ assignment, exercise, submission, mark }: Props): JSX.Element {
  const variant = useMemo(
    () => exercise.variant(answeredVariantKey(assignment, submission, exercise.id)),
    [],
  );
  const language = exercise.language ?? variant.language;
  const first = answeredVariantKey(assignment, submission, exercise.id, 'first');
  const isProgram = runsLearnersCode(exercise.kind);
  const [isPlaying, setPlaying] = useState(false);
  const work = recordOf(submission, exercise.id);
  const { diagrams } = printedQuestion(variant);
  const state = mark.score === 1 ? 'is-done' : mark.score > 0 ? 'is-current' : 'is-illegal';

  return (
    <>
      <div class="grade-answer">
        <div class="column">
          <h4>{words.question}</h4>
          <Prompt text={variant.prompt} isMarkdown={variant.isMarkdown} />
          {variant.listing && <Code text={variant.listing} language={language} />}
          {variant.task.kind === 'code' && <Code text={variant.task.starter} language={language} />}
          {diagrams.map((diagram, index) => (
            <DiagramView key={index} diagram={diagram} language={variant.language} />
          ))}
        </div>
        <div class="column">
          <h4>{words.answer(work?.attempts ?? 0)}</h4>
          <AnswerText answer={variant.describe(work?.answer)} language={language} />
          <div class={`notice ${state}`}>
            <VerdictText {...{ assignment, submission, mark }} />
          </div>
          {isMisconceptionId(mark.misconception) && (
            <p>{words.believed(misconceptions[mark.misconception])}</p>
          )}
          <div>
            {work?.first !== undefined && (
              <details>
                <summary>{words.firstAttempt}</summary>
                <AnswerText
                  answer={exercise.variant(first).describe(work.first)}
                  language={exercise.language ?? first.language}
                />
              </details>
            )}
            <ModelAnswer variant={variant} language={language} />
          </div>
          {(isProgram || exercise.kind === 'predict') && (
            <div>
              <button
                type="button"
                class="button"
                aria-expanded={isPlaying}
                onClick={() => setPlaying(!isPlaying)}
              >
                {isProgram ? words.playProgram : words.playRun}
              </button>
            </div>
          )}
        </div>
      </div>
      {isPlaying && <Replay variant={variant} answer={work?.answer} />}
    </>
  );
}

/** One student's own question, what they answered, and what checking found. */
export function AnswerView(props: Props): JSX.Element {
  const { assignment, exercise, submission } = props;
  // A question from a function stays as it was when the student began it.
  const mayDiffer = isOwnId(exercise.id) && !exercise.hasOneVariant;
  const asked = useLazy(() => loadAssigned(assignment, exercise.id, submission), mayDiffer);
  const shown = mayDiffer ? asked.value : exercise;
  if (!shown) return <LoadStatus lazy={asked} what={words.theQuestion} />;
  return <Answer {...props} exercise={shown} />;
}
