import { useRef } from 'preact/hooks';
import { withHiddenTest } from '../../../lib/authoring/more-tests.ts';
import { sampleLeftIn } from '../../../lib/authoring/sample-left.ts';
import { LANGUAGES } from '../../../lib/languages/languages.ts';
import { changeCell } from '../../../lib/notebook/edits.ts';
import { type Item, itemsOf, type OwnLesson, type Question } from '../../../lib/problems/lesson.ts';
import type { Draft } from '../../../lib/problems/preparing/drafts.ts';
import type { Teaching } from '../use-teaching.ts';
import { Checklist } from './Checklist.tsx';
import { FaultNote } from './FaultNote.tsx';
import { faultIn, nameOf } from './faults.ts';
import { messages } from './messages.ts';
import { StudentsCard } from './StudentsCard.tsx';

interface Props {
  readonly draft: Draft;
  readonly teaching: Teaching;
}

const words = messages.preview;

function QuestionNotes({ lesson, item }: { readonly lesson: OwnLesson; readonly item: Question }) {
  const { asks, inputs, bugs, reveals } = item;
  const { shuffles, bugs: planted, variants } = messages.questions;
  const titles = itemsOf(lesson).flatMap(({ name, title }) =>
    reveals.includes(name) ? [title] : [],
  );
  const count =
    asks === 'order'
      ? shuffles(bugs.length)
      : asks === 'mend'
        ? planted(bugs.length)
        : variants(inputs.length);
  return (
    <>
      <p class="state-mark is-done">{count}</p>
      {titles.length > 0 && (
        <p class="notice is-current" role="note">
          {messages.questions.reveals(titles)}
        </p>
      )}
    </>
  );
}

/** Below an item's cells: its fault if it has one, the student's card, and what was checked. */
export function ItemPanel({ draft, teaching }: Props) {
  const { check, notebook, edit } = teaching;
  const { id } = draft.cells[draft.cells.length - 1];
  const fault = faultIn([...draft.cells, ...draft.tests], teaching);
  // The last sound card stays through a fault, since half-typed code is mostly faulty.
  const sound = useRef<{ lesson: OwnLesson; item: Item } | null>(null);
  const { lesson, itemNames } = check?.prepared ?? {};
  const found = lesson && itemsOf(lesson).find(({ name }) => name === itemNames?.get(id));
  if (lesson && found) sound.current = { lesson, item: found };
  const shown = sound.current;
  const left = sampleLeftIn(notebook, draft);

  function addTest(call: string): void {
    const { language } = notebook;
    const cell = draft.tests.at(-1);
    const test = call + LANGUAGES[language].syntax.endOfStatement;
    if (!cell || cell.text.split('\n').includes(test)) return;
    edit(changeCell(cell.id, { text: withHiddenTest(cell.text, test, language).text }));
  }

  return (
    <section class="item-panel no-print" aria-label={words.of(nameOf(id, teaching))}>
      {fault && <FaultNote {...{ fault, teaching }} />}
      {left && (
        <p class="notice is-current" role="note">
          {words.sampleLeft(left)}
        </p>
      )}
      {(shown || !fault) && (
        <p class="item-heading">
          <span class="eyebrow">{words.name}</span>
          <span class="muted">{!shown ? words.waiting : fault ? words.outOfDate : words.note}</span>
        </p>
      )}
      {shown && (
        <div class="item-sound" data-stale={!!fault}>
          {shown.item.kind === 'question' && (
            <QuestionNotes lesson={shown.lesson} item={shown.item} />
          )}
          <StudentsCard {...shown} />
          {shown.item.kind === 'problem' && (
            <Checklist
              problem={shown.item}
              search={check?.searches.get(shown.item.name)}
              onAddTest={addTest}
            />
          )}
        </div>
      )}
    </section>
  );
}
