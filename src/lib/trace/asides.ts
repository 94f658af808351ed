import { waitsForInput } from './outcome.ts';
import type { Aside, Recording } from './timeline.ts';

/** The input that was read, as one text. */
export function typedText(asides: readonly Aside[]): string {
  return asides.map(({ kind, text }) => (kind === 'typed' ? text : '')).join('');
}

/** Whether a run has asked for input, even if none has come. */
export function hasAsked({ asides, outcome }: Recording): boolean {
  return (
    waitsForInput(outcome) || asides.some(({ kind }) => kind === 'typed' || kind === 'question')
  );
}

/** Whether a run has anything for the output panel. */
export function hasTranscript(recording: Recording): boolean {
  return recording.output !== '' || hasAsked(recording);
}
