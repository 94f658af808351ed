import { indentOf } from '../../exercises/building/source.ts';
import { LANGUAGES, type Language } from '../../languages/languages.ts';
import { nodesUnder, type Splice, spliced } from '../../source/nodes.ts';
import { parse } from '../../source/parse.ts';
import { docstringOf } from './starter.ts';

/** Without comments or blank lines, which would give a question away, and indented in our own steps. */
export function tidyFunction(code: string, language: Language): string {
  const remarks = nodesUnder(parse(code, language).topNode, () => true).flatMap(
    (node): Splice[] => {
      const remark = node.name.endsWith('Comment') ? node : docstringOf(node);
      return remark ? [[remark.from, remark.to, '']] : [];
    },
  );
  const margins: number[] = [];
  return spliced(code, remarks)
    .split('\n')
    .filter((line) => line.trim() !== '')
    .map((line) => {
      const margin = indentOf(line);
      while (margins.length > 0 && margins[margins.length - 1] >= margin) margins.pop();
      margins.push(margin);
      return LANGUAGES[language].editor.indent.repeat(margins.length - 1) + line.trim();
    })
    .join('\n');
}
