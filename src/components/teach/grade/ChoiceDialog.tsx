import type { JSX } from 'preact';
import { describeDifferences } from '../../../lib/classroom/differences.ts';
import { isNewer } from '../../../lib/classroom/editions.ts';
import { nameAndId } from '../../../lib/classroom/grading/messages.ts';
import type { Choice } from './choice.ts';
import { Dialog } from './Dialog.tsx';
import { Facts } from './Facts.tsx';
import { MergeDialog } from './MergeDialog.tsx';
import { messages } from './messages.ts';
import { TeachersFileDialog } from './TeachersFileDialog.tsx';
import type { Opening } from './use-opening.ts';

interface Props {
  readonly choice: Choice;
  readonly onCancel: () => void;
}

const MOST_EDITIONS = 5;
const words = messages.choice;

function Question({ choice, onCancel }: Props): JSX.Element {
  if (choice.kind === 'merge-class') return <MergeDialog choice={choice} onCancel={onCancel} />;
  if (choice.kind === 'teachers-file') return <TeachersFileDialog {...{ choice, onCancel }} />;
  const { title, why } = words[choice.kind];
  if ('lost' in choice) {
    return (
      <Dialog title={title} onClose={onCancel}>
        <p>{why}</p>
        <div class="notice">
          <Facts assignment={choice.assignment} />
          {choice.lost.length > 0 && <p>{words.lost(choice.lost.map(nameAndId))}</p>}
        </div>
        <div class="row">
          <button type="button" class="button primary" onClick={() => choice.answer(true)}>
            {words[choice.kind].take}
          </button>
          <button type="button" class="button" onClick={() => choice.answer(false)}>
            {words[choice.kind].decline}
          </button>
        </div>
      </Dialog>
    );
  }
  if (choice.kind !== 'assignment') {
    const isOlder = isNewer(choice.kept, choice.offered);
    const differences = describeDifferences(choice.kept, choice.offered);
    return (
      <Dialog title={title} onClose={onCancel}>
        <p>
          {why} {isOlder && <strong>{words.older}</strong>}
        </p>
        <div class="notice">
          <Facts assignment={choice.offered} />
          {differences && <p>{differences}</p>}
        </div>
        <div class="row">
          <button
            type="button"
            class={isOlder ? 'button' : 'button primary'}
            onClick={() => choice.answer(true)}
          >
            {words[choice.kind].take}
          </button>
          <button
            type="button"
            class={isOlder ? 'button primary' : 'button'}
            onClick={() => choice.answer(false)}
          >
            {words.keep}
          </button>
        </div>
      </Dialog>
    );
  }
  const aboutFile = choice.editions.length > 0 ? words.differsFromFile : words.unanswered;
  const options = [
    ...(choice.own ? [{ assignment: choice.own, source: words.fromFile }] : []),
    ...choice.editions
      .slice(0, MOST_EDITIONS)
      .map(({ assignment, count }) => ({ assignment, source: words.carriedBy(count) })),
  ];
  return (
    <Dialog title={title} onClose={onCancel}>
      <p>{choice.own ? aboutFile : why}</p>
      {options.map(({ assignment, source }, index) => (
        <div class="notice column" key={index}>
          <Facts assignment={assignment} />
          <div class="row">
            <button
              type="button"
              class={index === 0 ? 'button primary' : 'button'}
              onClick={() => choice.answer(assignment)}
            >
              {words.assignment.take}
            </button>
            <span class="muted">{source}</span>
          </div>
        </div>
      ))}
      {choice.canSkip && (
        <div>
          <button type="button" class="button" onClick={() => choice.answer(null)}>
            {words.skip}
          </button>
        </div>
      )}
    </Dialog>
  );
}

/** The choice that dropped files are waiting on, if there is one. */
export function ChoiceDialog({ opening }: { readonly opening: Opening }): JSX.Element | null {
  const { choice, asked, cancel } = opening;
  return choice && <Question key={asked} choice={choice} onCancel={cancel} />;
}
