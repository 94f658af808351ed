import { loadProgram } from '../../../src/lib/puzzles/load-program.ts';
import { sourcesOf } from '../../../src/lib/puzzles/program-run.ts';
import { record } from '../../../src/lib/trace/record.ts';
import { trace } from '../trace/run-natively.ts';

export const SEEDED = { seed: 20, numRuns: 150 };

/** Runs a program, with its listing and helpers put through `edit` if one is given. */
export async function storyOf(id, input, edit?, limits = { steps: 50_000 }) {
  const program = await loadProgram(id);
  const options = { name: program.entry, args: program.args(input), limits };
  const recording = edit ? await edited(id, edit, options) : record(program.traced, options);
  return { recording, story: program.interpret(recording, program.bindings) };
}

async function edited(id, edit, options) {
  const files = await sourcesOf(id, 'typescript');
  const texts = Object.fromEntries(files.map(({ name, text }) => [name, edit(text)]));
  if (files.every(({ name, text }) => texts[name] === text)) throw new Error('Nothing was edited');
  return trace(texts[files[0].name], { ...options, file: files[0].name, others: texts });
}

/** The same program on other lines, with other names for its functions. */
export function reformat(text) {
  return text
    .replace(/\/\/.*|\/\*\*.*\*\//g, '')
    .replace(/\s+/g, ' ')
    .replace(/\) (return|continue|break)\b/g, ')\n\n$1')
    .replace(/\b(moveTower|moveDisc|explore|isFree|canMove|moved|isSolved|isExit)\b/g, '$1_2');
}

export const boardsAt = (story, kind) => story.stepsOf(kind).map((step) => story.boardAt(step));

export const verdict = ({ story, recording }) => story.sentenceAt(recording.length - 1);

const KINDS = ['move', 'back-out', 'dead-end', 'illegal', 'solved', 'stuck', 'no-path'];

/** Each event in order, with its sentence. */
export function eventsOf(story) {
  return KINDS.flatMap((kind) => story.stepsOf(kind).map((step) => ({ step, kind })))
    .sort((a, b) => a.step - b.step)
    .map(({ step, kind }) => `${kind}: ${story.sentenceAt(step)}`);
}
