import { InputError } from '../common/input-error.ts';
import { pythonName } from '../python/names.ts';
import type { Language, Run, SourceFile } from '../trace/run.ts';
import { listingOf, type Program } from './program.ts';

const texts = import.meta.glob<string>('./*/solvers/*.{ts,py}', {
  query: '?raw',
  import: 'default',
});

const IMPORTS = { ts: /from '\.\/([\w-]+)\.ts'/g, py: /^(?:from|import) (\w+)/gm };

function fileOf(id: string, language: Language): string {
  const listing = listingOf(id);
  return language === 'python' ? listing.replaceAll('-', '_').replace(/ts$/, 'py') : listing;
}

export function hasSources(id: string, language: Language): boolean {
  return `./${fileOf(id, language)}` in texts;
}

/** Fetches a program's listing, then the helpers that it imports. */
export async function sourcesOf(id: string, language: Language): Promise<SourceFile[]> {
  if (!hasSources(id, language)) throw new InputError(`There is no ${language} listing of ${id}.`);
  const ending = language === 'python' ? 'py' : 'ts';
  const names = new Set([fileOf(id, language)]);
  const files: SourceFile[] = [];
  for (const name of names) {
    const text = await texts[`./${name}`]();
    files.push({ name, text });
    for (const [, module] of text.matchAll(IMPORTS[ending])) {
      const sibling = name.replace(/[^/]+$/, `${module}.${ending}`);
      if (`./${sibling}` in texts) names.add(sibling);
    }
  }
  return files;
}

/** A program as the sandbox takes it. The first file is the listing. */
export async function runOf<Input>(
  program: Pick<Program<Input, unknown>, 'id' | 'entry' | 'args'>,
  input: Input,
  language: Language = 'typescript',
): Promise<Run> {
  const args = program.args(input);
  const files = await sourcesOf(program.id, language);
  const name = language === 'python' ? pythonName(program.entry) : program.entry;
  return { language, files, entry: { file: files[0].name, name }, args };
}
