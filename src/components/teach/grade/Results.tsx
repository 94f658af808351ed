import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ClassView } from './ClassView.tsx';
import { messages } from './messages.ts';
import { ResultsHead } from './ResultsHead.tsx';
import { Rules } from './Rules.tsx';
import { StudentTable } from './StudentTable.tsx';
import type { GradebookActions } from './use-gradebook.ts';
import type { View } from './view.ts';

const PARTS = ['students', 'class', 'rules'] as const;
const words = messages.results;

export function Results({
  view,
  actions,
}: {
  readonly view: View;
  readonly actions: GradebookActions;
}): JSX.Element {
  const [part, setPart] = useState<(typeof PARTS)[number]>('students');
  return (
    <section class="column" aria-labelledby="grade-results">
      <ResultsHead parts={PARTS} shown={part} words={words} onShow={(chosen) => setPart(chosen)} />
      {part === 'students' && <StudentTable view={view} />}
      {part === 'class' && <ClassView view={view} />}
      {part === 'rules' && <Rules view={view} actions={actions} />}
    </section>
  );
}
