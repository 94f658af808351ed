// A run recorded at build time, which spares a reader the download of its language's engine.
import type { Language } from '../languages/languages.ts';
import type { Chunk } from './chunk.ts';
import { GrowingRecording } from './growing-recording.ts';
import type { Outcome } from './run.ts';
import { follow } from './store/follow.ts';
import type { Recording } from './timeline.ts';

/** All of a run's chunks as one, in a form that survives JSON. */
export interface SavedRecording extends Omit<Chunk, 'words'> {
  readonly words: readonly number[];
  readonly outcome: Outcome;
}

export function recordingFromJson(saved: SavedRecording, language: Language): Recording {
  const { outcome, words, ...tables } = saved;
  const recording = new GrowingRecording(language, follow);
  recording.append({ ...tables, words: Int32Array.from(words) });
  recording.finish(outcome);
  return recording;
}
