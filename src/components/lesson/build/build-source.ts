import { hasSources, sourcesOf } from '../../../lib/puzzles/program-run.ts';
import type { SourceFile } from '../../../lib/trace/run.ts';
import type { PythonTwin } from '../../player/live/subject.ts';
import type { BuiltSource, FigureSource } from '../figure.ts';
import { twinFile } from './book-files.ts';
import { colourCode } from './colour-code.ts';
import { addFigureFile } from './figure-files.ts';
import { subjectAtBuild } from './take-at-build.ts';

/** An example that takes a solver's place sits among that solver's helpers. */
async function pythonFiles({ program, example }: FigureSource): Promise<SourceFile[]> {
  const solver = program && hasSources(program, 'python') ? await sourcesOf(program, 'python') : [];
  if (!example) return solver;
  const twin = await twinFile(example);
  if (!twin) return [];
  const base = twin.name.replace(/.*\//, '');
  const name = solver[0]?.name.replace(/[^/]+$/, base) ?? base;
  return [{ name, text: twin.text }, ...solver.slice(1)];
}

async function publishTwin(source: FigureSource): Promise<string | undefined> {
  const files = await pythonFiles(source);
  if (files.length === 0) return;
  const twin: PythonTwin = { files: await Promise.all(files.map(colourCode)) };
  return addFigureFile(JSON.stringify(twin));
}

/** Highlights a figure's files, and puts its Python twin where only Python's readers fetch it. */
export async function buildSource(figure: FigureSource): Promise<BuiltSource> {
  const { program, example, call, input, fields } = figure;
  const subject = await subjectAtBuild(figure);
  const files = await Promise.all(subject.files.map(colourCode));
  return { program, example, call, input, fields, files, twin: await publishTwin(figure) };
}
