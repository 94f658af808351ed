import type { JSX } from 'preact';
import { messages } from './messages.ts';
import type { Job } from './use-job.ts';

export function JobStatus({ job, doing }: { job: Job; doing: string }): JSX.Element | null {
  if (!job.isBusy) return null;
  return (
    <p class="maze-busy card row">
      {doing}
      <progress aria-label={doing} />
      <button type="button" class="button small" onClick={() => job.stop()}>
        {messages.cancel}
      </button>
    </p>
  );
}
