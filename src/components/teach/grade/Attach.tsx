import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Attachment, withAttachment } from '../../../lib/classroom/grading/decisions.ts';
import type { Claim } from '../../../lib/classroom/grading/match.ts';
import { nameAndId } from '../../../lib/classroom/grading/messages.ts';
import type { Person } from '../../../lib/classroom/grading/people.ts';
import { messages } from './messages.ts';
import type { Deciding } from './view.ts';

interface Props {
  readonly view: Deciding;
  readonly claim: Claim;
  readonly suggestions?: readonly Person[];
  readonly onDecided?: () => void;
}

const words = messages.attach;

export function attachmentTo(claim: Claim, person: Person): Attachment {
  return { claim: claim.key, as: 'student', student: person.keys[0] };
}

/** Asks whose some hand-ins are. */
export function Attach({ view, claim, suggestions = [], onDecided }: Props): JSX.Element {
  // The list of everyone is drawn on request: there may be a hundred of these questions.
  const [isListing, setListing] = useState(suggestions.length === 0 && !claim.doubt);
  const [chosen, setChosen] = useState('');
  const { rows, directory, gradebook } = view.table;

  function decide(attachment: Attachment): void {
    view.decide((decisions) => withAttachment(decisions, attachment));
    onDecided?.();
  }

  function submit(event: Event): void {
    event.preventDefault();
    const person = directory.withKey(chosen);
    if (person) decide(attachmentTo(claim, person));
    else if (chosen === 'is separate') decide({ claim: claim.key, as: 'separate' });
    else if (chosen === 'is ignored') decide({ claim: claim.key, as: 'ignored' });
  }

  return (
    <form class="row" onSubmit={submit}>
      {suggestions.map((person) => (
        <button
          key={person.keys[0]}
          type="button"
          class="button small"
          onClick={() => decide(attachmentTo(claim, person))}
        >
          {words.itIs(nameAndId(person))}
        </button>
      ))}
      {isListing ? (
        <>
          <select
            aria-label={words.belongsTo}
            required
            value={chosen}
            ref={(select) => void (claim.doubt && chosen === '' && select?.focus())}
            onChange={(event) => setChosen(event.currentTarget.value)}
          >
            <option value="">{words.choose}</option>
            <option value="is separate">{words.separate(gradebook.roster !== null)}</option>
            <option value="is ignored">{words.ignored}</option>
            {rows
              .filter(({ person, key }) => directory.withKey(key) === person)
              .map(({ key, person, scores }) => (
                <option key={key} value={key}>
                  {nameAndId(person)}
                  {scores.length === 0 && words.isMissing}
                </option>
              ))}
          </select>
          <button type="submit" class="button small">
            {words.confirm}
          </button>
        </>
      ) : (
        <button type="button" class="button small quiet" onClick={() => setListing(true)}>
          {suggestions.length > 0 ? words.someoneElse : words.sayWho}
        </button>
      )}
    </form>
  );
}
