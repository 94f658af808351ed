import { record } from '../trace/record.ts';
import type { Position } from '../trace/run.ts';
import { recordingFrom } from './cell-recording.ts';
import type { CellResult } from './cell-result.ts';
import { messages } from './messages.ts';
import { codeCells } from './notebook.ts';
import source from './starters/welcome.ts?raw';
import traced from './starters/welcome.ts?traced';
import { starterFrom } from './starters.ts';

export const welcome = starterFrom(source, 'typescript');

/** The welcome prints only a number, so it needs none of the sandbox's console. */
const makeConsole = (print: (text: string) => void) => ({
  log: (value: number) => print(`${value}\n`),
});

/** The welcome's one cell is our own code, so a first visit runs it without the sandbox. */
export function welcomeResults(): Map<string, CellResult> {
  const [{ id, text }] = codeCells(welcome);
  const file = { name: messages.cellName(1), text };
  const linesAbove = source.slice(0, source.indexOf(text)).split('\n').length - 1;
  const toCell = ({ line }: Position): Position => ({
    file: file.name,
    line: Math.min(line - linesAbove, text.split('\n').length),
  });
  const outcome = { status: 'done' } as const;
  const recording = recordingFrom(record(traced, { makeConsole }), 0, toCell, outcome);
  const inputs = { language: welcome.language, cells: [file], call: null };
  // Part-way through, the tree has calls that are done, waiting and current.
  const opensAt = recording.call(Math.floor(recording.callCount / 2)).startStep;
  return new Map([[id, { ranFor: id, inputs, outcome, recording, files: [file], opensAt }]]);
}
