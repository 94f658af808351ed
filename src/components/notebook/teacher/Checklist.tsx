import { useRef } from 'preact/hooks';
import type { Problem } from '../../../lib/problems/lesson.ts';
import type { Search, Survivor } from '../../../lib/problems/survivors.ts';
import { shown } from '../../../lib/problems/written.ts';
import { Phrase } from '../../exercises/Prose.tsx';
import { messages } from './messages.ts';

interface Props {
  readonly problem: Problem;
  readonly search: Search | undefined;
  readonly onAddTest: (call: string) => void;
}

const words = messages.checklist;
/** One more test often catches several, so the rest can wait. */
const MOST_SHOWN = 4;

function Change({ survivor: { before, after } }: { readonly survivor: Survivor }) {
  return (
    <dl class="survivor-change">
      <dt>{words.before}</dt>
      <dd>
        <code>{before}</code>
      </dd>
      <dt>{words.after}</dt>
      <dd>{after ? <code>{after}</code> : words.gone}</dd>
    </dl>
  );
}

function standingOf(search: Search | undefined): [state: string, text: string] {
  if (!search) return ['waiting', words.untried];
  const { tried, total, survivors } = search;
  if (tried < total) return ['waiting', words.trying(tried, total)];
  const wrong = survivors.filter(({ caughtBy }) => caughtBy).length;
  if (wrong > 0) return ['illegal', words.letThrough(wrong)];
  if (total === 0) return ['done', words.noChanges];
  const caught = total - survivors.length;
  return ['done', caught > 0 ? words.allCaught(caught) : words.noneWrong];
}

/** A problem that has this list passed its first two checks, or it would have a fault instead. */
export function Checklist({ problem, search, onAddTest }: Props) {
  const heading = useRef<HTMLParagraphElement>(null);
  // The last whole list stays while the next is found, so that the page keeps still.
  const listed = useRef<readonly Survivor[]>([]);
  const isFinished = search !== undefined && search.tried === search.total;
  if (isFinished) listed.current = search.survivors;
  const harmless = listed.current.filter(({ caughtBy }) => !caughtBy);
  const [state, text] = standingOf(search);

  function add(call: string): void {
    // The button goes once its test is in.
    heading.current?.focus({ preventScroll: true });
    onAddTest(call);
  }

  const wrong = listed.current.flatMap((survivor) => {
    const { code, caughtBy } = survivor;
    if (!caughtBy) return [];
    return (
      <div key={code} class="survivor">
        <Change survivor={survivor} />
        <button type="button" class="button small" onClick={() => add(caughtBy)}>
          <span>
            <Phrase text={words.caughtBy(shown(caughtBy))} />
          </span>
        </button>
      </div>
    );
  });

  return (
    <div class="lesson-checklist" data-finished={isFinished}>
      <p class="eyebrow" tabIndex={-1} ref={heading}>
        {words.name}
      </p>
      <ul aria-label={words.name}>
        <li class="state-mark is-done">
          {words.passes(problem.tests.length, problem.hiddenCount)}
        </li>
        <li class="state-mark is-done">{words.starterFails}</li>
        <li class={`state-mark is-${state}`}>{text}</li>
      </ul>
      {wrong.slice(0, MOST_SHOWN)}
      {wrong.length > MOST_SHOWN && (
        <details>
          <summary>{words.more(wrong.length - MOST_SHOWN)}</summary>
          {wrong.slice(MOST_SHOWN)}
        </details>
      )}
      {harmless.length > 0 && (
        <details>
          <summary>{words.harmless(harmless.length)}</summary>
          {harmless.map((survivor) => (
            <div key={survivor.code} class="survivor">
              <Change survivor={survivor} />
            </div>
          ))}
        </details>
      )}
    </div>
  );
}
