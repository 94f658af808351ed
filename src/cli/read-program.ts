import { statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { importedRules } from '../lib/notebook/rules.ts';
import { importCandidates } from '../lib/trace/instrument/import-candidates.ts';
import type { Language, SourceFile } from '../lib/trace/run.ts';
import { readInputText } from './files.ts';

/** Above the sandbox's own limit, which is then the one that speaks. */
const MOST_BYTES = 10_000_000;
const MOST_FILES = 100;

/** The files that a file's imports may mean. A guess too many, say from a comment, does no harm. */
function mentionedFiles({ name, text }: SourceFile, language: Language): string[] {
  if (language === 'python') {
    const modules = text.matchAll(/^[ \t]*(?:from|import)[ \t]+(\w[\w.]*)/gm);
    return [...modules].map(([, module]) => `${module.replaceAll('.', '/')}.py`);
  }
  return [...text.matchAll(/\b(?:from|import)\s*['"](\.\.?\/[^'"\n\0]{1,200})['"]/g)]
    .flatMap(([, specifier]) => importCandidates(specifier, name))
    .filter((candidate) => /\.m?[jt]s$/.test(candidate));
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** A program's file, the files beside it that it imports, and any of the puzzles' rules. */
export async function readProgram(path: string, language: Language): Promise<SourceFile[]> {
  const files = [{ name: basename(path), text: await readInputText(path, MOST_BYTES) }];
  for (const file of files) {
    for (const name of mentionedFiles(file, language)) {
      const place = join(dirname(path), name);
      const isNew = files.length < MOST_FILES && files.every((known) => known.name !== name);
      if (isNew && isFile(place))
        files.push({ name, text: await readInputText(place, MOST_BYTES) });
    }
  }
  return [...files, ...importedRules(files.map(({ text }) => text).join('\n'), language)];
}
