import type { Problem } from '../run.ts';

/** A program cannot be run as written. */
export class SourceError extends Error {
  readonly problem: Problem;

  constructor(message: string, explanation: string, position: Problem['position']) {
    super(position ? `${position.file}:${position.line}: ${message}` : message);
    this.name = 'SourceError';
    this.problem = { message, explanation, position, step: null };
  }
}
