import type { Language } from '../../languages/languages.ts';
import { childrenOf, nodesUnder } from '../../source/nodes.ts';
import { parse } from '../../source/parse.ts';
import type { Runnable, Skipped } from './runnable.ts';

const IMPORT =
  /^import\b[^'"]*['"]([^'"]+)['"]|^(?:const|let|var)\b[^=]+=\s*require\(['"]([^'"]+)['"]\);?$/;

/** Not outside packages: the sandbox has these, or says why it does not. */
const KNOWN = new RegExp(
  '^([./]|node:|(stackbook|turtle|prompt-sync|readline-sync|assert|buffer|child_process|console|' +
    'crypto|events|fs|http|https|net|os|path|perf_hooks|process|readline|stream|timers|url|util|' +
    'vm|worker_threads|zlib)(/|$))',
);

export function runnableScript(text: string, language: Language): Runnable {
  const skipped: Skipped[] = [];
  let code = text;
  if (!/\b(import|require)\b/.test(text)) return { code, skipped };
  for (const node of childrenOf(parse(text, language).topNode).reverse()) {
    const statement = text.slice(node.from, node.to);
    const [, imported, required] = IMPORT.exec(statement) ?? [];
    const name = imported ?? required;
    if (!name || KNOWN.test(name) || statement.startsWith('import type ')) continue;
    const binds = nodesUnder(node, (each) => /^(VariableDefinition|PropertyName)$/.test(each.name));
    skipped.unshift({
      kind: 'package',
      name,
      line: text.slice(0, node.from).split('\n').length,
      binds: binds.map(({ from, to }) => text.slice(from, to)),
    });
    code = `${code.slice(0, node.from)}/*${statement.replace(/.+/g, '')}*/${code.slice(node.to)}`;
  }
  return { code, skipped };
}
