import type { AnyNode } from 'acorn';
import type { Language } from '../../languages/languages.ts';
import type { SourceFile } from '../run.ts';
import { declaredNames } from './link.ts';
import { type ParsedFile, parseFile } from './parse.ts';
import { varNames, withoutExport } from './syntax.ts';

function namesMadeBy(node: AnyNode): string[] {
  if (node.type === 'ImportDeclaration') return node.specifiers.map(({ local }) => local.name);
  return declaredNames(withoutExport(node));
}

/** Imports the helpers that a file does not declare. The import goes last, so that no line moves. */
export function importHelpers(
  { file, program }: ParsedFile,
  helpers: SourceFile,
  language: Language,
): ParsedFile {
  const { body } = program;
  const own = new Set([...body.flatMap(namesMadeBy), ...varNames(body)]);
  const names = parseFile(helpers, language)
    .program.body.filter(({ type }) => type === 'ExportNamedDeclaration')
    .flatMap(namesMadeBy)
    .filter((name) => !own.has(name));
  const path = `./${helpers.name.split('/').at(-1)}`;
  const text = `${file.text}\n;import { ${names.join(', ')} } from '${path}';`;
  return parseFile({ ...file, text }, language, program.sourceType === 'script');
}
