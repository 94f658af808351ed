import type { Term } from '../../lib/trace/terms.ts';
import {
  isOperator,
  type Piece,
  type TermWriter,
  textOf,
  type WriteTerm,
} from '../views/line/write-terms.ts';
import { clip } from '../views/words.ts';
import { narration as say } from './messages.ts';

const MOST_CHARACTERS = 48;
const MOST_SKIPPED = 28;
const SKIPPED_AT_END = /( ?(and|or|&&|\|\||\?\?) ?(…|\(…\)))+$/;

const isNegation = ({ kind, terms, value }: Term): boolean =>
  kind === 'operation' && terms.length === 1 && typeof value === 'boolean' && !isOperator(terms[0]);

/**
 * A term with its values put in, and what it came to: "`5 < 2` is `false`". Null where that would
 * only say that a value is itself.
 */
export function explainTerm(writer: TermWriter, root: Term, aside = ''): string | null {
  // `seen[3] or not done` says more than `False or not False`.
  const opened = (term: Term): Piece[] =>
    writer.open(term, isNegation(term) ? opened : writer.value);
  const skipped = new Set<Term>();

  /** `isBrief` gives arithmetic by its result alone. */
  function write(isBrief: boolean): string {
    const operand: WriteTerm = (term) => {
      if (term.step === null) {
        skipped.add(term);
        return [{ text: '…' }];
      }
      const isSpeltOut =
        term.kind === 'logical' ? !writer.testOf(term) : isOperator(term) && !isBrief;
      if (isSpeltOut && !isNegation(term)) return null;
      return typeof term.value === 'boolean' ? opened(term) : writer.value(term);
    };
    const pieces =
      isOperator(root) && !isNegation(root) ? writer.open(root, operand) : opened(root);
    return textOf(pieces).replace(SKIPPED_AT_END, '');
  }

  const full = write(false);
  const code = full.length > MOST_CHARACTERS ? clip(write(true), MOST_CHARACTERS) : full;
  const value = writer.show(root);
  if (!value || code === value) return null;
  const [first, second] = skipped;
  if (!first) return say.is(code, value) + aside;
  const rest = second ? '' : writer.written(first.span);
  return say.is(code, value) + say.skips(rest.length > MOST_SKIPPED ? '' : rest);
}
