import { PYTHON_LIBRARY } from './python-library.ts';
import type { Runnable, Skipped } from './runnable.ts';

const MAGIC = /^(\s*)([\w.[\], ]+= *)?(%{1,2}[A-Za-z]\w*|!{1,2} *[\w./$~{-]+)(.*)$/;
const HELP_OR_INSTALL =
  /^(\s*)(\?{1,2}[\w.*]+|[\w.*]+\?{1,2}|(?:pip3?|conda)(?= install ))(?: install .*)?\s*$/;
/** These measure or quieten ordinary code, which can run without them. */
const WRAPPER = /^%%?(time|timeit|prun|memit|capture)$/;
const OPTIONS = /^(\s+-([nrpls] ?\w+|[a-z](?=\s)|-[\w-]+))*\s*/;
const TOKEN =
  /#.*|("""|''')(?:\\[\s\S]|[\s\S])*?(?:\1|$)|(["'])(?:\\[\s\S]|[^\n])*?(?:\2|(?=\n)|$)|\\\n|[()[\]{}\n]/g;

/** Where the statement that starts at an offset ends, past any strings and brackets that span lines. */
function endOfStatement(text: string, from: number): number {
  let depth = 0;
  TOKEN.lastIndex = from;
  for (let token = TOKEN.exec(text); token; token = TOKEN.exec(text)) {
    if (token[0] === '\n' && depth <= 0) return token.index;
    if ('([{'.includes(token[0])) depth++;
    if (')]}'.includes(token[0])) depth--;
  }
  return text.length;
}

type Change = { readonly code: string; readonly skipped: readonly Omit<Skipped, 'line'>[] };

const commented = (text: string): string => text.replace(/^(?=.*\S)/gm, '# ');

/** A block must still hold a statement. */
const leftOut = (indent: string, text: string): string =>
  (indent && `${indent}pass  `) + commented(text.trimStart());

function withoutMagic(line: string): Change | null {
  const help = HELP_OR_INSTALL.exec(line);
  if (help) return { code: leftOut(help[1], line), skipped: [{ kind: 'magic', name: help[2] }] };
  const match = MAGIC.exec(line);
  if (!match) return null;
  const [, indent, target = '', name, rest] = match;
  if (!WRAPPER.test(name))
    return { code: leftOut(indent, line), skipped: [{ kind: 'magic', name }] };
  const inner = name === '%%capture' ? '' : rest.replace(OPTIONS, '');
  const code = inner === '' ? leftOut(indent, line) : indent + target + inner;
  return { code, skipped: [{ kind: 'wrapper', name }] };
}

function outsidePackage(module: string): string | null {
  const [top] = module.trim().split(/[.\s]/);
  return /^(_|$|stackbook$)/.test(top) || PYTHON_LIBRARY.has(top) ? null : top;
}

/** Only at the top level: an import inside `try` is ready to fail. */
function withoutPackages(statement: string): Change | null {
  const bare = statement
    .replace(/#.*/g, '')
    .replace(/[\s\\()]+/g, ' ')
    .trim();
  const match = /^(?:from ([\w.]+) )?import ([\w., *]+);?$/.exec(bare);
  if (!match || /^\s/.test(statement)) return null;
  const items = match[2].split(',').map((item) => item.trim());
  const boundBy = (item: string): string => item.split(' as ')[1] ?? item.split('.')[0];
  const groups = match[1]
    ? [{ module: match[1], items }]
    : items.map((item) => ({ module: item, items: [item] }));
  const skipped = groups.flatMap(({ module, items: own }) => {
    const name = outsidePackage(module);
    return name ? [{ kind: 'package' as const, name, binds: own.map(boundBy) }] : [];
  });
  if (skipped.length === 0) return null;
  const kept = groups.filter(({ module }) => !outsidePackage(module)).map(({ module }) => module);
  return {
    code: (kept.length > 0 ? `import ${kept.join(', ')}  ` : '') + commented(statement),
    skipped,
  };
}

export function runnablePython(text: string): Runnable {
  const [opening = '', cellMagic] = /^\s*(%%\w+)/.exec(text) ?? [];
  if (cellMagic && !WRAPPER.test(cellMagic)) {
    const line = opening.split('\n').length;
    return { code: commented(text), skipped: [{ kind: 'cell', name: cellMagic, line }] };
  }
  const parts: string[] = [];
  const skipped: Skipped[] = [];
  for (let from = 0, line = 1; from <= text.length; ) {
    const lineEnd = text.indexOf('\n', from);
    const first = text.slice(from, lineEnd < 0 ? undefined : lineEnd);
    const magic = withoutMagic(first);
    const statement = magic ? first : text.slice(from, endOfStatement(text, from));
    const change = magic ?? withoutPackages(statement);
    parts.push(change?.code ?? statement);
    for (const each of change?.skipped ?? []) skipped.push({ ...each, line });
    from += statement.length + 1;
    line += statement.split('\n').length;
  }
  return { code: parts.join('\n'), skipped };
}
