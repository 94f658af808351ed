import type { JSX } from 'preact';
import { messages } from './messages.ts';
import type { Job } from './use-job.ts';

export function JobStatus({ job, doing }: { job: Job; doing: string }): JSX.Element | null {
  if (!job.isBusy) return null;

  function cancel({ currentTarget }: JSX.TargetedMouseEvent<HTMLButtonElement>): void {
    // The button goes with the job, and would take the keyboard's focus with it.
    currentTarget.closest<HTMLElement>('.lab-stage')?.focus({ preventScroll: true });
    job.stop();
  }

  return (
    <p class="maze-busy card row">
      {doing}
      <progress aria-label={doing} />
      <button type="button" class="button small" onClick={cancel}>
        {messages.cancel}
      </button>
    </p>
  );
}
