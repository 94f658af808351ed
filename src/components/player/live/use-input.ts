import { useState } from 'preact/hooks';
import type { Input } from './subject.ts';

interface InputState {
  readonly input: Input;
  readonly isChanged: boolean;
  setInput(input: Input): void;
}

/** The reader's input, until a new one or a new cue is given. */
export function useInput(given: Input, cue: unknown): InputState {
  const [own, setOwn] = useState<{ given: Input; cue: unknown; input: Input } | null>(null);
  const input = own?.given === given && own.cue === cue ? own.input : given;
  return { input, isChanged: input !== given, setInput: (input) => setOwn({ given, cue, input }) };
}
