import type { Recording } from '../../../../lib/trace/timeline.ts';
import type { RatedOption, Size } from '../../../views/room.ts';
import { transcriptOf } from '../../../views/transcript.ts';
import { HEAD } from './tiles.ts';

/** The code and the output, as far as their sizes go. Either is missing while it is not shown. */
export interface Texts {
  readonly code?: {
    readonly lines: readonly string[];
    /** The height of any fields, and of another cell's code, that are drawn under the editor. */
    readonly extra: number;
    /** What a phone saves of that, by giving the run's notes one line. */
    readonly folded?: number;
  };
  readonly output?: {
    readonly lengths: readonly number[];
    /** It takes typing, and so has a field or a button. */
    readonly asks: boolean;
    /** The run has stopped until something is typed. */
    readonly waits?: boolean;
    /** It has stopped so since the page was opened, and so is where the reader last typed. */
    readonly hasWaited?: boolean;
  };
  /** The length of what the player says, over its panels, of a run that went wrong. */
  readonly notice?: number;
}

/** The row with Run in it, and the gaps on either side. */
export const ACTIONS = 46;
const EDITOR = { margins: 77, padding: 22, lineHeight: 1.55, fewestColumns: 36, mostColumns: 96 };
const OUTPUT = { advance: 7.8, lineHeight: 18.2, margins: 28, padding: 11, asking: 200 };
const OUTPUT_READ = 4000;
const COMMENT = /^\s*(#|\/\/|\/?\*)/;

/** A lone bracket fits any width, so it says nothing of how wide the code is. */
const isCode = (line: string): boolean => /\w/.test(line) && !COMMENT.test(line);

const rowsOf = (lengths: readonly number[], columns: number): number =>
  lengths.reduce((rows, length) => rows + Math.max(1, Math.ceil(length / Math.max(1, columns))), 0);

export function outputLengths(recording: Recording): number[] {
  const passages = transcriptOf(recording).slice(0, OUTPUT_READ);
  const text = passages.map(({ text }) => text).join('');
  return text
    .replace(/\n$/, '')
    .split('\n')
    .map((line) => line.length);
}

export const editorHeight = (rows: number, type: number): number =>
  Math.ceil(rows * type * EDITOR.lineHeight + EDITOR.padding);

/** The editor at some width, with type of some size. Each line that has to wrap lessens its merit. */
export function editorAt(lines: readonly string[], width: number, type: number): RatedOption {
  const columns = Math.floor((width - EDITOR.margins) / (type * 0.6));
  const code = lines.filter(isCode);
  const wrapped = code.filter((line) => line.length > columns).length;
  const rows = rowsOf(
    lines.map((line) => line.length),
    columns,
  );
  const merit = wrapped === 0 ? 1 : Math.max(0.3, 0.96 - (1.4 * wrapped) / code.length);
  return { width, height: editorHeight(rows, type), merit };
}

/** The widths worth trying: for every line, for nearly every line, and for most. */
export function editorWidths(lines: readonly string[], type: number): number[] {
  const code = lines.filter(isCode);
  const lengths = code.map((line) => line.length).sort((a, b) => b - a);
  const widths = [0, 0.04, 0.1, 0.18, 0.35].map((share) => {
    const longest = lengths[Math.ceil(share * lengths.length)] ?? 0;
    const columns = Math.min(EDITOR.mostColumns, Math.max(EDITOR.fewestColumns, longest));
    return Math.ceil(columns * type * 0.6 + EDITOR.margins) + 1;
  });
  return [...new Set(widths)];
}

/** All of the output at some width, or at its own. */
export function outputAt({ lengths, asks }: Required<Texts>['output'], given?: number): Size {
  const width = given ?? Math.max(30, ...lengths) * OUTPUT.advance + OUTPUT.margins + 1;
  const rows = rowsOf(lengths, Math.floor((width - OUTPUT.margins) / OUTPUT.advance));
  const height = Math.ceil(HEAD + rows * OUTPUT.lineHeight + OUTPUT.padding);
  return { width, height: asks ? Math.max(OUTPUT.asking, height + 44) : height };
}
