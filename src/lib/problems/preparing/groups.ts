// Splits a cell of tests into the smallest parts that can run alone, so that each earns its own
// mark and a failure is short to step through.

import type { Language } from '../../languages/languages.ts';
import { meet, reachedFrom } from '../../source/statements.ts';
import { freshNames, neededBy, type Piece, piecesOf, usedBy } from '../declarations.ts';

/** A statement of a test, with the `# input:` and `# output:` lines above it. With those alone, it has no text. */
export interface Line extends Piece {
  readonly line: number;
  readonly input?: string;
  readonly output?: string;
}

const DIRECTIVE = /^(?:#|\/\/) ?(input|output): ?(.*)$/i;

/** Each run of `# input:` and `# output:` lines, by the number of the line below it. */
function directivesIn(source: string): Map<number, Pick<Line, 'input' | 'output'>> {
  const found = new Map<number, Pick<Line, 'input' | 'output'>>();
  for (const [at, text] of source.split('\n').entries()) {
    const [, word, rest] = DIRECTIVE.exec(text) ?? [];
    if (!word) continue;
    const key = word.toLowerCase() as 'input' | 'output';
    const above = found.get(at + 1);
    const goesOn = above && !(key === 'input' && above.output !== undefined);
    if (goesOn) found.delete(at + 1);
    const before = goesOn ? above : {};
    found.set(at + 2, { ...before, [key]: `${before[key] ?? ''}${rest}\n` });
  }
  return found;
}

/** The checker has `assert` ready, and runs unittest's classes itself. */
const SUPPLIED =
  /^(const assert = require\(|import (\* as )?assert from |(if __name__.*\s+)?unittest\.main\()/;

/** What pytest or unittest would do with a definition, as nothing else calls it. */
function runnerOf(text: string): string {
  const [, test] = /^(?:def|function) (test\w*)\(\)/.exec(text) ?? [];
  const [, suite] = /^class (\w+)\((?:unittest\.)?TestCase\)/.exec(text) ?? [];
  if (!suite) return test ? `${test}()` : '';
  const names = [...text.matchAll(/^\s+def (test\w*)\(self\)/gm)].map(([, name]) => `"${name}"`);
  return `for name in [${names.join(', ')}]:\n    ${suite}(name).debug()`;
}

export function linesOf(source: string, language: Language): Line[] {
  const directives = directivesIn(source);
  const lines: Line[] = piecesOf(source, language).map((piece) => {
    const line = source.slice(0, piece.node.from).split('\n').length;
    const own = directives.get(line);
    directives.delete(line);
    return { ...piece, ...own, line };
  });
  const used = new Set(usedBy(lines));
  const [blank] = piecesOf('0', language);
  const uncalled = lines.flatMap(({ text, line, bound }) =>
    meet(bound, used) ? [] : piecesOf(runnerOf(text), language).map((one) => ({ ...one, line })),
  );
  const programs = [...directives].map(([below, own]) => ({
    ...blank,
    ...own,
    text: '',
    line: below - 1,
  }));
  return [...lines.filter(({ text }) => !SUPPLIED.test(text)), ...uncalled, ...programs].sort(
    (a, b) => a.line - b.line,
  );
}

const isDeclaration = ({ kind }: Piece): boolean => kind === 'import' || kind === 'definition';

const boundBy = (line: Line): Iterable<string> =>
  line.node.name === 'DeleteStatement' ? line.used : line.bound;

/**
 * The tests among `own`, each as its statements in order. `earlier` are those above, which a test
 * takes with it if it needs them. `answers` are the names that students define.
 */
export function groupsOf(
  earlier: readonly Line[],
  own: readonly Line[],
  answers: ReadonlySet<string>,
): Line[][] {
  const all = [...earlier, ...own];
  const declarations = all.filter(isDeclaration);
  const groupOf = new Map<Line, Set<Line>>();
  const owners = new Map<string, Line>();
  const setUp: Line[] = [];
  const checks = new Set<Line>();
  for (const line of all.filter((one) => !isDeclaration(one) && one.text !== '')) {
    const touched = reachedFrom([...line.used, ...line.bound], declarations);
    for (const name of freshNames(line)) touched.delete(name);
    const linked = [...touched].flatMap((name) => owners.get(name) ?? []);
    const group = new Set([line, ...linked.flatMap((other) => [...(groupOf.get(other) ?? [])])]);
    for (const member of group) groupOf.set(member, group);
    for (const name of boundBy(line)) owners.set(name, line);
    if (
      meet(touched, answers) ||
      touched.has('assert') ||
      linked.some((other) => checks.has(other))
    )
      checks.add(line);
    else if (group.size === 1 && line.bound.size === 0 && !isRemark(line)) setUp.push(line);
  }
  const groups = new Set(own.flatMap((line) => (checks.has(line) && groupOf.get(line)) || []));
  const tests = [...groups].map((group) => {
    const last = all.findLastIndex((line) => group.has(line));
    const members = [...setUp.filter((line) => all.indexOf(line) < last), ...group];
    return withDeclarations(all, members);
  });
  return [...tests, ...own.filter(({ text }) => text === '').map((line) => [line])];
}

/** A docstring, or a line that prints that all is well. */
function isRemark({ text, node }: Line): boolean {
  return node.firstChild?.name === 'String' || /^(print|console\.log)\(/.test(text);
}

export const isAction = (line: Line): boolean => line.kind === 'action' && !isRemark(line);

function withDeclarations(all: readonly Line[], members: readonly Line[]): Line[] {
  const needed = new Set([...members, ...neededBy(usedBy(members), all.filter(isDeclaration))]);
  return all.filter((line) => needed.has(line));
}

/** All the statements as one test, for those that cannot be taken apart. */
export function asOneGroup(earlier: readonly Line[], own: readonly Line[]): Line[][] {
  const all = [...earlier, ...own];
  const members = all.filter(
    (line) => !isDeclaration(line) && line.text !== '' && line.node.firstChild?.name !== 'String',
  );
  const programs = own.filter(({ text }) => text === '').map((line) => [line]);
  return members.some((line) => own.includes(line))
    ? [withDeclarations(all, members), ...programs]
    : programs;
}
