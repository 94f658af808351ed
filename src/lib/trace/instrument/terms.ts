// Puts statements and their terms in the table, before they are rewritten.
import type { AnyNode } from 'acorn';
import { MAY_SKIP, ROLES, SILENT, TERM_KINDS, type TermEntry } from '../chunk.ts';
import type { Working } from '../terms.ts';
import type { Context } from './context.ts';
import { childrenOf, isFunctionOrClass } from './syntax.ts';
import {
  assignedNames,
  assignmentOf,
  type Draft,
  draft,
  draftsOf,
  type Reading,
} from './term-drafts.ts';
import { withShortcuts } from './term-shortcuts.ts';

type Range = Pick<AnyNode, 'start' | 'end'>;

export interface Statement {
  readonly role: Working['role'];
  readonly range: Range;
  /** The expressions and declarations that it runs, in order. */
  readonly parts: readonly (AnyNode | null | undefined)[];
  /** The sites of the steps that stand at it. With none, an event marks its start. */
  readonly sites?: readonly number[];
  /** What has run since the latest step, before the statement starts; or `unknown`. */
  readonly after?: readonly (AnyNode | null | undefined)[] | 'unknown';
  /** Whether an event marks its start in any case. */
  readonly begins?: boolean;
  /** What a loop takes its items from, which may make calls in any round. */
  readonly items?: AnyNode;
}

export const holds = (node: AnyNode | null | undefined, types: RegExp): boolean =>
  !!node &&
  !isFunctionOrClass(node) &&
  (types.test(node.type) || childrenOf(node).some((child) => holds(child, types)));

export const CALLS = /^(Call|New|TaggedTemplate|Await|Yield)Expression$/;

/** From the start of an `if` or a loop to the bracket before its body. */
export function headOf(node: AnyNode, body: Pick<AnyNode, 'start'>, { parsed }: Context): Range {
  return { start: node.start, end: parsed.code.lastIndexOf(')', body.start - 1) + 1 };
}

const isAssignment = (node: AnyNode) =>
  node.type === 'AssignmentExpression' || node.type === 'UpdateExpression';

export const roleOf = (node: AnyNode): Working['role'] =>
  isAssignment(node) || node.type === 'VariableDeclaration' ? 'assign' : 'other';

function partsOf(node: AnyNode, role: Working['role'], reading: Reading): Draft[] {
  if (isAssignment(node) && role === 'assign') return assignmentOf(node, reading);
  if (node.type !== 'VariableDeclaration') return draftsOf([node], reading);
  return node.declarations.flatMap(({ init }) => (init ? draftsOf([init], reading) : []));
}

/** An assignment that is the whole statement comes last, so it changes none of its own terms. */
function changedWithin(node: AnyNode, role: Working['role'], found: Set<string>): void {
  if (node.type !== 'VariableDeclaration') assignedNames(node, role !== 'assign', found);
  else {
    for (const each of node.declarations) {
      assignedNames(each, each !== node.declarations.at(-1), found);
    }
  }
}

/** A pattern is filled one place at a time, so only an array's parts are sure to come before all. */
const fillsPatternEarly = (node: AnyNode): boolean =>
  holds(node, /Pattern$/) &&
  !(node.type === 'AssignmentExpression' && node.right.type === 'ArrayExpression') &&
  !(node.type === 'VariableDeclaration' && node.declarations.length === 1);

/** Probes nest where a long sum's parts did not, and an engine's parser has little stack. */
const DEEPEST = 48;
const depthOf = (drafts: readonly Draft[]): number =>
  drafts.reduce((most, { operands }) => Math.max(most, 1 + depthOf(operands)), 0);

function entryOf(what: number, parent: number, range: Range, cx: Context) {
  const start = cx.writtenPlace(range.start, 'start');
  const end = cx.writtenPlace(range.end, 'end');
  return start && end && [what, parent, ...start, end[0] - start[0], end[1]];
}

function addProbes(
  { node, flags, begins, numbers, isCell, isUnprobed }: Draft,
  id: number,
  cx: Context,
): void {
  if (isUnprobed || (flags & SILENT && !begins)) return;
  if (isCell) cx.cellTerms.set(node, id);
  cx.termProbes.set(node, (text) => {
    if (isCell && !cx.cellTerms.has(node)) return text;
    const value = node.type === 'SequenceExpression' ? `(${text})` : text;
    const sent = flags & SILENT ? value : cx.probe('term', value, id);
    if (!numbers) return `(${begins ? `${cx.probe('begin', id)},` : ''}${sent})`;
    const areNumbers = numbers.map((name) => `typeof ${name}==='number'`).join('&&');
    return `(${areNumbers || 1}?(${cx.text(node)}):${sent})`;
  });
}

/** Gives the probe that must come before the statement, if it needs one. */
export function noteStatement(statement: Statement, cx: Context): string | null {
  const { role, range, sites = [], after = [], items } = statement;
  const parts = statement.parts.filter((part) => !!part);
  const changed = new Set<string>();
  for (const part of parts) changedWithin(part, role, changed);
  const staysUntilStep = role === 'test' && changed.size === 0;
  for (const part of after === 'unknown' ? [] : after) if (part) assignedNames(part, true, changed);
  const reading = {
    cx,
    staysUntilStep,
    mayHaveChanged: (name: string) => after === 'unknown' || changed.has(name),
  };
  let drafts = parts.flatMap((part) => partsOf(part, role, reading));
  if (depthOf(drafts) > DEEPEST) return null;
  // The book's own solvers run natively, where an event costs little and their size matters.
  if (cx.tables.ownsRealm) {
    const isFresh =
      after !== 'unknown' &&
      !after.some((part) => holds(part, CALLS) || holds(part, /^Member/)) &&
      !parts.some((part) => holds(part, /^Spread/) || fillsPatternEarly(part));
    drafts = withShortcuts(drafts, isFresh);
  }
  // No probe wraps this term, so it never ends, and the iterator's calls are its own.
  const iterating = items && draft(items, 'other', drafts);
  if (iterating) drafts = [iterating];

  const { terms } = cx.tables;
  const first = terms.length + 1;
  const begins = statement.begins ?? sites.length === 0;
  const head = entryOf(ROLES.indexOf(role) | (begins ? MAY_SKIP : 0), 0, range, cx);
  const entries: (unknown[] | null)[] = [head && [...head, cx.routine.index, ...sites]];
  const probed: [number, Draft][] = [];
  function add(term: Draft, parent: number): void {
    const id = first + entries.length;
    const entry = entryOf(TERM_KINDS.indexOf(term.kind) | term.flags, id - parent, term.node, cx);
    entries.push(entry && [...entry, ...term.details]);
    if (term !== iterating) probed.push([id, term]);
    for (const operand of term.operands) add(operand, id);
  }
  for (const term of drafts) add(term, first);
  // Code that the type stripper added is nowhere in the file.
  if (entries.includes(null)) return null;

  for (const entry of entries) terms.push(entry as unknown as TermEntry);
  for (const [id, term] of probed) addProbes(term, id, cx);
  return begins ? cx.probe('begin', first) : null;
}

/** A statement's first probe, as a statement. */
export function beforeStatement(statement: Statement, cx: Context): string {
  const probe = noteStatement(statement, cx);
  return probe ? `${probe};` : '';
}

/** An expression that is a statement to the store, as each part of a `for` loop's head is. */
export function asStatement(node: AnyNode, statement: Omit<Statement, 'parts'>, cx: Context) {
  const probe = noteStatement({ ...statement, parts: [node] }, cx);
  return probe ? `(${probe},${cx.emit(node)})` : cx.emit(node);
}
