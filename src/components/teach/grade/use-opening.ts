import { useRef, useState } from 'preact/hooks';
import { localZone } from '../../../lib/classroom/due.ts';
import { sortFiles } from '../../../lib/classroom/grading/sort-files.ts';
import type { InputFile } from '../../../lib/classroom/intake/input-files.ts';
import { readHandIns } from '../../../lib/classroom/intake/read-hand-ins.ts';
import { readRoster } from '../../../lib/classroom/roster/read-roster.ts';
import { SAMPLE_ID } from '../../../lib/classroom/sample/sample-assignment.ts';
import { makeSampleClass, SAMPLE_SIZE } from '../../../lib/classroom/sample/sample-class.ts';
import { messageOf } from '../../../lib/common/input-error.ts';
import { siteUrl } from '../../../lib/common/site-url.ts';
import { runInSandbox } from '../../../lib/engines/browser.ts';
import { readGradebook } from '../stored/gradebooks.ts';
import { classHash } from '../stored/places.ts';
import type { Ask, Choice } from './choice.ts';
import { messages } from './messages.ts';
import type { Progress } from './ProgressBar.tsx';
import { fill } from './take-batch.ts';
import { type DropSite, type Sorted, takePile } from './take-pile.ts';
import { takeClassFile, takeGradebookFile } from './take-saved.ts';
import type { Shown } from './use-gradebook.ts';
import { yieldToPage } from './yield-to-page.ts';

/** The page on which files are dropped. */
export interface Host {
  site(): DropSite;
  /** Opens a gradebook, on a page that shows one at a time. */
  show?(shown: Shown): void;
}

interface Outcome {
  readonly error?: string;
  /** What became of files that all went to the gradebook that is now open. */
  readonly report?: string;
  readonly sorted?: Sorted;
}

export interface Opening extends Outcome {
  readonly progress: Progress | null;
  readonly choice: Choice | null;
  /** Tells one choice from the next. */
  readonly asked: number;
  take(files: readonly InputFile[]): void;
  openSample(): void;
  /** Runs work that may ask the teacher, and shows any error that it throws. */
  attempt(work: (ask: Ask) => Promise<Outcome | undefined>): void;
  /** Leaves this choice unanswered, and any that the same files would bring. */
  cancel(): void;
  dismiss(): void;
}

const words = messages.opening;

export const classUrl = (id: string): string => siteUrl(`teach/classes/${classHash(id)}`);

/** Works out what dropped files are, and which gradebooks they belong in. */
export function useOpening(host: Host): Opening {
  const [progress, setProgress] = useState<Progress | null>(null);
  const [{ choice, asked }, setAsking] = useState({ choice: null as Choice | null, asked: 0 });
  const [outcome, setOutcome] = useState<Outcome>({});
  const running = useRef<{ isCancelled: boolean; giveUp?: () => void } | null>(null);
  const pose = (next: Choice | null): void =>
    setAsking((last) => ({ choice: next, asked: last.asked + 1 }));

  function cancel(): void {
    if (!running.current) return;
    running.current.isCancelled = true;
    running.current.giveUp?.();
  }

  function dismiss(): void {
    cancel();
    running.current = null;
    setProgress(null);
    setOutcome({});
  }

  const attempt: Opening['attempt'] = (work) => {
    dismiss();
    const run: typeof running.current = { isCancelled: false };
    running.current = run;
    const ask: Ask = (choiceFor) =>
      new Promise((resolve) => {
        if (run.isCancelled) return resolve(null);
        const answer: typeof resolve = (given) => {
          run.giveUp = undefined;
          pose(null);
          resolve(given);
        };
        run.giveUp = () => answer(null);
        setProgress(null);
        pose(choiceFor(answer));
      });
    void work(ask)
      .catch((error: unknown) => ({ error: messageOf(error) }))
      .then((ended) => {
        if (running.current === run) setOutcome(ended ?? {});
        if (running.current === run || !running.current) setProgress(null);
      });
  };

  async function take(files: readonly InputFile[], ask: Ask): Promise<Outcome | undefined> {
    const site = host.site();
    setProgress({ label: words.reading(0) });
    const own = await sortFiles(files);
    if (own.classText) {
      const id = await takeClassFile(own.classText, files[0].path, ask);
      if (id) location.assign(classUrl(id));
      return;
    }
    if (own.gradebook) {
      const shown = await takeGradebookFile(own.gradebook, site.classId, ask);
      if (shown) host.show?.(shown);
      return;
    }
    const intake = await readHandIns(own.handIns, async (count) => {
      if (count % 10 === 0) setProgress({ label: words.reading(count) });
      await yieldToPage();
    });
    const sorted = await takePile(own, intake, site, ask);
    const { landed, leftOut, refused, isRosterUnused } = sorted;
    const atHand = landed.find(
      ({ place }) => place.classId === site.classId && place.assignmentId === site.assignmentId,
    );
    const first = atHand ?? landed.at(0);
    if (first) host.show?.(first);
    const parts = landed.length + leftOut.length + refused.length + Number(isRosterUnused);
    if (!host.show || parts > 1) return { sorted };
    return first && { report: words.report(first) };
  }

  async function openSample(): Promise<Outcome | undefined> {
    const place = { classId: null, assignmentId: SAMPLE_ID };
    const gradebook = await readGradebook(place);
    if (gradebook) return void host.show?.({ place, gradebook });
    const show = async (done: number): Promise<void> => {
      setProgress({ label: words.makingSample, fraction: done / SAMPLE_SIZE });
      await yieldToPage();
    };
    await show(0);
    const sample = await makeSampleClass(new Date(), localZone(), runInSandbox, show);
    const intake = await readHandIns([sample.submissions]);
    const landed = await fill(null, sample, intake, readRoster(sample.roster));
    host.show?.(landed);
    return { report: words.report(landed) };
  }

  return {
    ...outcome,
    ...{ progress, choice, asked, attempt, cancel, dismiss },
    take: (files) => attempt((ask) => take(files, ask)),
    openSample: () => attempt(openSample),
  };
}
