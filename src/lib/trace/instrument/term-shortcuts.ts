// Finds the terms that need send nothing when their operands are numbers or an array, as the store
// can then tell their values. In the sandbox, an event costs about as much as a step.
import { MAY_SKIP, SILENT } from '../chunk.ts';
import type { Draft } from './term-drafts.ts';

const ARITHMETIC = /^([-+*/%]|[<>]=?|[=!]==?)$/;

const operatorOf = ({ node, operands }: Draft): string =>
  node.type === 'BinaryExpression' && operands.length === 2 ? node.operator : '';

/** The variables of a term that is only arithmetic on them and on numbers; null for any other. */
function variablesOf(term: Draft): string[] | null {
  const { node, flags, details, operands } = term;
  if (term.kind === 'plain' && flags & SILENT) {
    if (node.type === 'Identifier') return [node.name];
    return details.length === 1 && typeof details[0] === 'number' ? [] : null;
  }
  const hasNumbers = operands.every((operand) => !/[<>=]/.test(operatorOf(operand)));
  const left = hasNumbers && ARITHMETIC.test(operatorOf(term)) && variablesOf(operands[0]);
  const right = left && variablesOf(operands[1]);
  return left && right ? [...left, ...right] : null;
}

const following = (term: Draft): Draft =>
  term.kind === 'plain'
    ? term
    : { ...term, details: [operatorOf(term).slice(0, 2)], operands: term.operands.map(following) };

const mayAct = ({ kind }: Draft): boolean => kind === 'call' || kind === 'other';
const mayWait = (term: Draft): boolean => mayAct(term) || term.operands.some(mayWait);

/** `isFresh` says that no object can have changed between the latest step and the statement. */
export function withShortcuts(drafts: readonly Draft[], isFresh: boolean): Draft[] {
  let hasActed = !isFresh;

  function shorten(term: Draft): Draft {
    const { node, flags } = term;
    // One that may be skipped must show that it was not.
    const isFree = !(flags & (MAY_SKIP | SILENT)) && term.kind !== 'plain';
    const numbers = isFree && variablesOf(term);
    if (numbers) return { ...following(term), numbers: [...new Set(numbers)] };
    const operands = term.operands.map(shorten);
    const begins = term.begins || (!!(flags & MAY_SKIP) && mayWait(term));
    const kept = { ...term, operands, begins };
    hasActed ||= mayAct(term);
    if (!isFree || operands.length !== 2) return kept;
    const operator = operatorOf(term);
    if (/^[=!]==$/.test(operator) && operands[1].details[0] === null) {
      return { ...kept, details: [operator === '===' ? 'is' : 'is not'], isUnprobed: true };
    }
    const isCell = node.type === 'MemberExpression' && !hasActed;
    return isCell ? { ...kept, details: ['[]'], isCell } : kept;
  }

  return drafts.map(shorten);
}
