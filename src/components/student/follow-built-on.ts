import { checkAgain, outdatedBy } from '../../lib/classroom/in-progress/built-on.ts';
import { runInSandbox } from '../../lib/engines/browser.ts';
import type { AssignmentStore } from './stored-progress.ts';

/** Checks a problem again when an answer that it builds on changes. Returns how to stop. */
export function followBuiltOn(store: AssignmentStore): () => void {
  let seen = store.read().handIn;
  let queue: Promise<unknown> = Promise.resolve();
  return store.subscribe(() => {
    const progress = store.read();
    for (const id of outdatedBy(seen, progress)) {
      queue = queue
        .then(async () => store.update(await checkAgain(store.read().handIn, id, runInSandbox)))
        // If the engine does not load, the old score stands until the student's own next check.
        .catch(() => {});
    }
    seen = progress.handIn;
  });
}
