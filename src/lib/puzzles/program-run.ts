import { InputError } from '../common/input-error.ts';
import { filesImportedBy } from '../languages/imported-files.ts';
import { BOOK_LANGUAGE, LANGUAGES, type Language } from '../languages/languages.ts';
import type { Run, SourceFile } from '../trace/run.ts';
import { listingOf, type Program } from './program.ts';

const texts = import.meta.glob<string>('./*/solvers/*.{ts,py}', {
  query: '?raw',
  import: 'default',
});

const fileOf = (id: string, language: Language): string =>
  LANGUAGES[language].spell.file(listingOf(id));

export function hasSources(id: string, language: Language): boolean {
  return `./${fileOf(id, language)}` in texts;
}

/** Fetches a program's listing, then the helpers that it imports. */
export async function sourcesOf(id: string, language: Language): Promise<SourceFile[]> {
  if (!hasSources(id, language)) throw new InputError(`There is no ${language} listing of ${id}.`);
  const [, folder, listing] = /^(.*\/)(.*)$/.exec(fileOf(id, language)) ?? [];
  const names = new Set([listing]);
  const files: SourceFile[] = [];
  for (const name of names) {
    const text = await texts[`./${folder}${name}`]();
    files.push({ name: folder + name, text });
    for (const sibling of filesImportedBy({ name, text }, language)) {
      if (`./${folder}${sibling}` in texts) names.add(sibling);
    }
  }
  return files;
}

/** A program as the sandbox takes it. The first file is the listing. */
export async function runOf<Input>(
  program: Pick<Program<Input, unknown>, 'id' | 'entry' | 'args'>,
  input: Input,
  language: Language = BOOK_LANGUAGE,
): Promise<Run> {
  const args = program.args(input);
  const files = await sourcesOf(program.id, language);
  const name = LANGUAGES[language].spell.name(program.entry);
  return { language, files, entry: { file: files[0].name, name }, args };
}
