import type { TracedProgram } from '../../../lib/trace/program.ts';
import { serveRecordings } from '../../../lib/trace/record-in-worker.ts';

const programs = import.meta.glob<{ id: string; traced: TracedProgram }>(
  '../../../lib/puzzles/*/programs/*.ts',
  { import: 'program', eager: true },
);

serveRecordings(
  self,
  Object.fromEntries(Object.values(programs).map(({ id, traced }) => [id, traced])),
);
