import type { SyntaxNode } from '@lezer/common';
import type { Language } from '../../languages/languages.ts';
import { runnable } from '../../notebook/jupyter/runnable.ts';
import type { CodeCell } from '../../notebook/notebook.ts';
import type { RunCode } from '../../sandbox/run-code.ts';
import { hasMistake, nodesUnder } from '../../source/nodes.ts';
import { parse } from '../../source/parse.ts';
import { joinedText } from '../declarations.ts';
import { LESSON_LIMITS } from '../lesson.ts';
import { faultMessages as messages } from '../messages.ts';
import type { Setting } from '../tests/program.ts';
import { captureCalls } from './capture.ts';
import { CellFault } from './fault.ts';
import { type Frozen, freeze, type Stated } from './freeze.ts';
import { asOneGroup, groupsOf, isAction, type Line, linesOf } from './groups.ts';
import { markedLines } from './secrets.ts';

export interface TestLine extends Line {
  readonly isHidden: boolean;
}

export interface TestCell {
  readonly id: string;
  readonly lines: readonly TestLine[];
  /** The same, read with the hidden lines taken out, as some may stand inside a visible loop. */
  readonly visible: readonly Line[];
}

/** A cell's code as it runs, with a refusal if it cannot be read. */
export function soundCode({ id, text }: Pick<CodeCell, 'id' | 'text'>, language: Language): string {
  const { code } = runnable(text, language);
  const [mistake] = nodesUnder(parse(code, language).topNode, ({ type }) => type.isError);
  if (!mistake) return code;
  const line = code.slice(0, mistake.from).trimEnd().split('\n').length;
  throw new CellFault(id, messages.unreadable(line), { line });
}

export function readTestCell(cell: CodeCell, language: Language): TestCell {
  const marked = markedLines(cell);
  const code = soundCode(cell, language);
  const isTuple = ({ name, prevSibling }: SyntaxNode): boolean =>
    name === 'TupleExpression' && prevSibling?.name === 'assert';
  const [tuple] = nodesUnder(parse(code, language).topNode, isTuple);
  if (tuple)
    throw new CellFault(cell.id, messages.alwaysTrue, {
      line: code.slice(0, tuple.from).split('\n').length,
    });
  const shown = code.split('\n').map((text, at) => (marked[at]?.secret ? '' : text));
  const lines = linesOf(code, language).map((line) => {
    const own = marked.slice(line.line - 1, line.line - 1 + line.text.split('\n').length);
    return { ...line, isHidden: own.some(({ secret, marker }) => secret && !marker) };
  });
  const visible = linesOf(shown.join('\n'), language)
    .filter(({ node }) => !hasMistake(node))
    .map((line) => ({ ...line, text: line.text.replace(/\n{3,}/g, '\n\n') }));
  return { id: cell.id, lines, visible };
}

export interface Examining {
  readonly setting: Setting;
  readonly solution: string;
  /** The names that students define. */
  readonly answers: ReadonlySet<string>;
  /** What tests may take from the cells above theirs, as students may see it and in all. */
  readonly pool: { readonly visible: readonly Line[]; readonly all: readonly Line[] };
  /** The solution keeps something from one call to the next, so no cell may be taken apart. */
  readonly keepsState: boolean;
}

export interface FrozenTests {
  readonly visible: Frozen[];
  readonly hidden: Frozen[];
}

const joinedLines = (group: readonly Line[], key: 'input' | 'output'): string | undefined =>
  group.some((line) => line[key] !== undefined)
    ? group.map((line) => line[key] ?? '').join('')
    : undefined;

export async function freezeCells(
  cells: readonly TestCell[],
  { setting, solution, answers, pool, keepsState }: Examining,
  runCode: RunCode,
): Promise<FrozenTests> {
  const found: FrozenTests = { visible: [], hidden: [] };

  async function statedBy(group: readonly Line[], isWhole: boolean): Promise<Stated[]> {
    const code = joinedText(group, setting.language);
    const [input, output] = [joinedLines(group, 'input'), joinedLines(group, 'output')];
    if (code === '') return [{ kind: 'program', code, input, output }];
    const calls = isWhole ? null : await captureCalls(code, answers, setting, runCode);
    // Lines of input and output belong to the whole group, so they cannot be shared among calls.
    const mayPart = calls && (calls.length === 1 || (input ?? output) === undefined);
    if (!mayPart) return [{ kind: 'script', code, input, output }];
    return calls.map(({ code, expected, says }) => ({
      kind: 'call',
      code,
      expected,
      says,
      input,
      output,
    }));
  }

  async function freezeGroups(
    id: string,
    groups: readonly Line[][],
    isWhole: boolean,
  ): Promise<Frozen[] | CellFault> {
    const frozen: Frozen[] = [];
    for (const group of groups) {
      const stated = await statedBy(group, isWhole);
      const line = group.at(-1)?.line;
      if (
        found.visible.length + found.hidden.length + frozen.length + stated.length >
        LESSON_LIMITS.tests
      )
        throw new CellFault(id, messages.tooManyTests(LESSON_LIMITS.tests), { line });
      for (const one of stated) {
        const result = await freeze(one, solution, setting, runCode);
        if (!result.frozen) {
          const fault = new CellFault(id, result.fault.message, { ...result.fault, line });
          if (result.isFinal) throw fault;
          return fault;
        }
        frozen.push(result.frozen);
      }
    }
    return frozen;
  }

  /** Tests that fail when taken apart may depend on each other, so they are tried as one. */
  async function freezeSection(
    id: string,
    earlier: readonly Line[],
    own: readonly Line[],
  ): Promise<Frozen[]> {
    const groups = groupsOf(earlier, own, answers);
    const apart = keepsState ? undefined : await freezeGroups(id, groups, false);
    if (Array.isArray(apart)) {
      // A statement that no test takes in may be a call with a slip in its name, so it is run once.
      const stray = own.find((line) => isAction(line) && !groups.some((one) => one.includes(line)));
      const ran = stray && (await freezeGroups(id, asOneGroup(earlier, own), true));
      if (ran instanceof CellFault)
        throw new CellFault(id, ran.message, { ...ran, line: stray?.line });
      return apart;
    }
    const whole = await freezeGroups(id, asOneGroup(earlier, own), true);
    if (Array.isArray(whole)) return whole;
    throw apart ?? whole;
  }

  for (const [at, { id, lines, visible }] of cells.entries()) {
    const above = cells.slice(0, at);
    const hidden = lines.filter(({ isHidden }) => isHidden);
    const before = [...pool.all, ...above.flatMap((cell) => cell.lines)];
    const sections = {
      visible: () =>
        freezeSection(id, [...pool.visible, ...above.flatMap((cell) => cell.visible)], visible),
      hidden: () =>
        freezeSection(id, [...before, ...lines.filter((line) => !line.isHidden)], hidden),
    };
    const seen = new Set<string>();
    for (const part of ['visible', 'hidden'] as const) {
      for (const frozen of await sections[part]()) {
        const key = JSON.stringify([frozen.test.code, frozen.test.input]);
        if (!seen.has(key))
          found[part].push({ ...frozen, test: { ...frozen.test, ...(at > 0 && { cell: at }) } });
        seen.add(key);
      }
    }
  }
  return found;
}
