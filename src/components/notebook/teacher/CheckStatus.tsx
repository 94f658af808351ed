import type { Check } from '../../../lib/authoring/checker.ts';
import { draftOf } from '../../../lib/authoring/draft-of.ts';
import { sampleLeftIn } from '../../../lib/authoring/sample-left.ts';
import type { Notebook } from '../../../lib/notebook/notebook.ts';
import { itemsOf } from '../../../lib/problems/lesson.ts';
import { LoadingEngine } from '../../editor/LoadingEngine.tsx';
import type { Teaching } from '../use-teaching.ts';
import { goTo } from './faults.ts';
import { messages } from './messages.ts';

const words = messages.bar;

function hasSampleLeft(notebook: Notebook): boolean {
  return notebook.cells.some(({ id }) => {
    const draft = draftOf(notebook, id);
    return draft && sampleLeftIn(notebook, draft);
  });
}

function summaryOf(check: Check | null, notebook: Notebook): [state: string, text: string] {
  if (!check) return ['dead', words.unasked];
  const { phase, prepared, error = '' } = check;
  if (phase === 'failed') return ['illegal', words.failed(error)];
  if (phase === 'stopped') return ['dead', words.stopped];
  if (phase === 'preparing' || !prepared) return ['waiting', words.preparing];
  if (prepared.faults.length > 0) return ['illegal', words.faults(prepared.faults.length)];
  if (phase === 'searching') return ['waiting', words.searching];
  const items = itemsOf(prepared.lesson);
  const points = items.reduce((sum, item) => sum + item.points, 0);
  const ready = words.ready(items.length, Number(points.toFixed(6)));
  if (hasSampleLeft(notebook)) return ['current', `${ready} ${words.sampleLeft}`];
  const survivors = [...check.searches.values()].flatMap((search) => search.survivors);
  if (survivors.some(({ caughtBy }) => caughtBy)) return ['current', `${ready} ${words.loose}`];
  return [items.length > 0 ? 'done' : 'dead', ready];
}

/** How the check stands, with one button: to start it, to stop it, or to go to its first fault. */
export function CheckStatus({ teaching }: { readonly teaching: Teaching }) {
  const { check, notebook, checkNow, stop } = teaching;
  const { language } = notebook;
  const [state, text] = summaryOf(check, notebook);
  const isBusy = check?.phase === 'preparing' || check?.phase === 'searching';
  const fault = check?.isCurrent ? check.prepared?.faults[0] : undefined;
  const [label, act] =
    fault && check?.phase === 'done'
      ? [words.show, () => goTo(fault, teaching)]
      : isBusy
        ? [words.stop, stop]
        : [check ? words.again : words.check, checkNow];
  if (check?.phase === 'unloaded')
    return (
      <div class="check-status">
        <LoadingEngine language={language} fraction={0} onRetry={checkNow} />
      </div>
    );
  return (
    <div class="check-status">
      {check?.fraction === undefined ? (
        <p role="status" class={`state-mark is-${state}`}>
          {text}
        </p>
      ) : (
        <LoadingEngine language={language} fraction={check.fraction} />
      )}
      <button type="button" class={check ? 'button quiet small' : 'button small'} onClick={act}>
        {label}
      </button>
    </div>
  );
}
