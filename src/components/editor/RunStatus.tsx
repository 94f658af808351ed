import { LoadingEngine } from './LoadingEngine.tsx';
import { messages } from './messages.ts';
import type { Runner } from './use-run.ts';
import './editor.css';

/** A run under way: the engine's download, the steps so far, and Stop. Nothing otherwise. */
export function RunStatus({ runner }: { readonly runner: Runner }) {
  const { phase, run, recording, fraction } = runner.state;
  if (run === null || phase === 'ended') return null;
  if (phase === 'failed') {
    return <LoadingEngine language={run.language} fraction={0} onRetry={runner.retry} />;
  }
  return (
    <div class="run-status">
      <button type="button" class="button danger" onClick={runner.stop}>
        {messages.stop}
      </button>
      {phase === 'loading' && fraction < 1 ? (
        <LoadingEngine language={run.language} fraction={fraction} />
      ) : (
        <p>{phase === 'loading' ? messages.starting : messages.running(recording?.length ?? 0)}</p>
      )}
    </div>
  );
}
