import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { plainText } from '../../../lib/exercises/prose.ts';
import type { CodeTask } from '../../../lib/exercises/task.ts';
import { CodeEditor } from '../../editor/CodeEditor.tsx';
import { highlight } from '../../editor/highlight.ts';
import { StaticCode } from '../../editor/StaticCode.tsx';
import { Code } from '../Code.tsx';
import { messages } from '../messages.ts';
import type { WidgetProps } from './widget.ts';
import './write-code.css';

export function WriteCode(props: WidgetProps<CodeTask>): JSX.Element {
  const { variant, answer, verdict, judged, onChange, onSubmit, onStartAgain, onBringBack } = props;
  const { task, language } = variant;
  const code = typeof answer === 'string' ? answer : task.starter;
  const [isEditing, setEditing] = useState(false);
  const still = <StaticCode lines={highlight(code, language)} />;
  const problem =
    verdict?.line && judged === code
      ? { line: verdict.line, message: plainText(verdict.message) }
      : null;

  return (
    <div class="exercise-write">
      {isEditing || problem ? (
        <CodeEditor
          value={code}
          language={language}
          label={messages.code.own}
          autoFocus={isEditing}
          problem={problem}
          fallback={still}
          onChange={(text) => {
            setEditing(true);
            onChange(text);
          }}
          onRun={() => onSubmit(code)}
        />
      ) : (
        <div class="editor exercise-unopened">
          {still}
          <button type="button" class="no-print" onClick={() => setEditing(true)}>
            <span class="button small">{messages.code.edit}</span>
          </button>
        </div>
      )}
      {task.tests && (
        <figure class="exercise-tests">
          <figcaption class="eyebrow">{messages.code.tests}</figcaption>
          {task.tests.text && <Code text={task.tests.text} language={language} />}
          {task.tests.hidden > 0 && (
            <p class="muted">{messages.code.hidden(task.tests.hidden, task.tests.text !== '')}</p>
          )}
        </figure>
      )}
      {task.given && (
        <details class="no-print">
          <summary>{messages.code.given}</summary>
          <Code text={task.given} language={language} />
        </details>
      )}
      {(code !== task.starter || onBringBack) && (
        <button
          type="button"
          class="button quiet small no-print"
          onClick={onBringBack ?? onStartAgain}
        >
          {onBringBack ? messages.code.undoReset : messages.startAgain}
        </button>
      )}
    </div>
  );
}
