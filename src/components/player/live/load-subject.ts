import { hasSources, sourcesOf } from '../../../lib/puzzles/program-run.ts';
import type { Language } from '../../../lib/trace/run.ts';
import type { CodeFile } from '../../views/code/code-file.ts';
import { puzzleSubject } from './puzzle-subject.ts';
import type { Subject } from './subject.ts';

async function filesOf(id: string, language: Language): Promise<CodeFile[]> {
  return (await sourcesOf(id, language)).map((file) => ({ ...file, hasRegions: true }));
}

/** For a page that picks its program as it runs. A lesson's figure has its files built in. */
export async function loadSubject(id: string): Promise<Subject> {
  const [subject, files] = await Promise.all([puzzleSubject(id), filesOf(id, 'typescript')]);
  const python = async () => ({ files: await filesOf(id, 'python') });
  return { ...subject, files, python: hasSources(id, 'python') ? python : undefined };
}
