import { useState } from 'preact/hooks';
import type { Input } from './subject.ts';

/** The reader's input, until a new one or a new cue is given. */
export function useInput(given: Input, cue: unknown): [Input, (input: Input) => void] {
  const [own, setOwn] = useState<{ given: Input; cue: unknown; input: Input } | null>(null);
  const input = own?.given === given && own.cue === cue ? own.input : given;
  return [input, (input) => setOwn({ given, cue, input })];
}
