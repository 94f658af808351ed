import type { ScormSession } from '../../lib/classroom/scorm/session.ts';
import type { Desk } from './desk.ts';

const DRAFT_PAUSE_MILLISECONDS = 3000;

/**
 * Sends each checked answer to the platform at once, as a closing tab may get no last word.
 * Typing is sent at its pauses.
 */
export function reportChanges(
  desk: Desk,
  session: ScormSession,
  onResult: (wasTaken: boolean) => void,
): void {
  let reported = desk.read();
  let pause: ReturnType<typeof setTimeout> | undefined;

  function report(): void {
    if (desk.read() === reported) return;
    reported = desk.read();
    onResult(session.report(reported));
  }

  desk.subscribe(() => {
    clearTimeout(pause);
    const { scores, position } = desk.read();
    if (scores !== reported.scores || position !== reported.position) report();
    else pause = setTimeout(report, DRAFT_PAUSE_MILLISECONDS);
  });
  addEventListener('pagehide', () => {
    report();
    session.finish();
  });
}
