import type { Aside, Recording } from '../../trace/timeline.ts';
import { messages } from './messages.ts';
import type { Skipped } from './runnable.ts';

/** A cell's recording, opening with a note for each thing that was skipped in it. */
export function withSkippedNoted(recording: Recording, skipped: readonly Skipped[]): Recording {
  const notes = skipped.map(({ kind, name, line }): Aside => {
    const text = messages.onLine(line, messages.skipped[kind](name));
    return { kind: 'note', text, step: 0, at: 0 };
  });
  return { ...recording, asides: [...notes, ...recording.asides] };
}

/** For a name that is missing because its import was skipped. */
export function skippedPackageHint(missing: string, skipped: readonly Skipped[]): string | null {
  const from = skipped.find(({ binds }) => binds?.includes(missing));
  return from ? messages.fromPackage(missing, from.name) : null;
}
