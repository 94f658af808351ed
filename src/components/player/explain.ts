import { LANGUAGES } from '../../lib/languages/languages.ts';
import type { Term, Working } from '../../lib/trace/terms.ts';
import { isRef } from '../../lib/trace/values.ts';
import {
  everyTerm,
  isKnown,
  isOperator,
  type Piece,
  type TermWriter,
  textOf,
  type WriteTerm,
} from '../views/line/write-terms.ts';
import { isResult, type Moment } from '../views/moment.ts';
import { clip } from '../views/words.ts';
import { narration as say } from './messages.ts';
import type { Scene } from './narrate.ts';

const MOST_CHARACTERS = 44;
/** What may follow a head whose body is not on the same line. */
const BARE_HEAD = /^[\s:{]*($|#|\/\/)/;

/**
 * A term with its values put in, and what it came to: "`5 < 2` is `false`". Null where that would
 * only say that a value is itself.
 */
function explain(writer: TermWriter, root: Term, aside = ''): string | null {
  const isNegation = ({ kind, terms, value }: Term) =>
    kind === 'operation' &&
    terms.length === 1 &&
    typeof value === 'boolean' &&
    !isOperator(terms[0]);
  const opened = (term: Term): Piece[] =>
    writer.open(term, isNegation(term) ? opened : writer.value);
  const write = (isBrief: boolean): [string, Term[]] => {
    const skipped: Term[] = [];
    const operand: WriteTerm = (term) => {
      if (term.step === null) {
        skipped.push(term);
        return [{ text: '…' }];
      }
      if (
        term.kind === 'logical'
          ? !writer.testOf(term)
          : isOperator(term) && !isBrief && !isNegation(term)
      )
        return null;
      // `seen[3] or done` says more than `False or True`.
      return typeof term.value === 'boolean' ? opened(term) : writer.value(term);
    };
    const isWorked = isOperator(root) && !isNegation(root);
    return [textOf(isWorked ? writer.open(root, operand) : opened(root)), skipped];
  };
  const full = write(false);
  const [text, skipped] = full[0].length > MOST_CHARACTERS ? write(true) : full;
  const code =
    skipped.length > 0 ? text.replace(/( ?(and|or|&&|\|\||\?\?) ?(…|\(…\)))+$/, '') : text;
  const value = writer.show(root);
  if (!value || code === value) return null;
  const rest = skipped.length === 1 ? writer.written(skipped[0].span) : '';
  return (
    say.is(clip(code, MOST_CHARACTERS).replaceAll('`', "'"), value) +
    (skipped.length > 0 ? say.skips(rest.length > 28 || rest.includes('`') ? '' : rest) : aside)
  );
}

/** How a test takes a value that is not a boolean. Empty where the object decides that itself. */
function countsAs({ snapshot, language }: Moment, { value }: Term): string {
  const { scalar, emptyIsFalse } = LANGUAGES[language].values;
  if (typeof value === 'boolean') return '';
  if (!isRef(value)) return say.countsAs(scalar(Number.isNaN(value) ? emptyIsFalse : !!value));
  const { shape, size } = snapshot.object(value);
  if (!emptyIsFalse) return say.countsAs(scalar(true));
  return /array|map|set/.test(shape) ? say.countsAs(scalar(size > 0)) : '';
}

/** The outcomes of the tests in a statement that came out after one step, and by another. */
function tellTests(
  writer: TermWriter,
  moment: Moment,
  working: Working,
  after: number,
  by: number,
): string[] {
  const tests = everyTerm(working).flatMap((term) => writer.testOf(term) ?? []);
  const last = working.terms.at(-1);
  // `done or search()` is a test too, where it stands alone.
  const isGuard = working.role === 'other' && last?.kind === 'logical' && !writer.testOf(last);
  if (last && (working.role === 'test' || isGuard)) tests.push(last);
  return tests
    .filter((test) => isKnown(test, by) && !isKnown(test, after))
    .flatMap((test) => explain(writer, test, countsAs(moment, test)) ?? []);
}

/** How a statement worked out the value that it returns or stores, if there was any working. */
function tellValue(
  writer: TermWriter,
  moment: Moment,
  working: Working,
  step: number,
): string | null {
  let term = working.terms.at(-1);
  const [target] = working.terms;
  if (term && target.isTarget && target.isKept && target !== term) {
    // `total += x` is told as `total + x`.
    const sign = /(\S+)= /.exec(writer.written(working.span))?.[1] ?? '';
    const change = moment.changes.findLast(
      ({ place }) => place.kind === 'variable' && place.name === target.name,
    );
    const added = writer.value(term)?.text;
    if (!change || !added || isRef(change.after) || !/^[-+*/%]+$/.test(sign)) return null;
    const sum = `${moment.show(change.before, 20)} ${sign} ${added[0] === '-' ? `(${added})` : added}`;
    return say.is(sum, moment.show(change.after, 24));
  }
  // A conditional's test is told apart, which leaves the branch that it took.
  for (let test = term && writer.testOf(term); test; test = term && writer.testOf(term)) {
    term = term?.terms.find((each) => each !== test && each.step !== null);
  }
  if (!term || !isKnown(term, step)) return null;
  const isLookedUp =
    working.role === 'return' &&
    /index|call/.test(term.kind) &&
    term.call === null &&
    !isRef(term.value) &&
    isResult(term.value, moment.language);
  return isOperator(term) || isLookedUp ? explain(writer, term) : null;
}

interface Explanation {
  /** The outcome of each test since the step before, in order. */
  readonly tests: string[];
  /** How the value that was returned or stored was worked out. */
  readonly value: string | null;
  /** The last thing that happened was a test, so any changes came before it. */
  readonly endsInTest: boolean;
}

export function explainStep({
  recording,
  moment,
  lines,
  step,
  before,
  sourceOf,
}: Scene): Explanation {
  const { kind, depth } = moment.snapshot;
  const earlier = before < 0 ? null : recording.at(before);
  const begun =
    earlier && recording.workingAt(before, earlier.depth - (earlier.kind === 'return' ? 2 : 1));
  const now =
    kind === 'statement' ? null : recording.workingAt(step, depth - (kind === 'call' ? 2 : 1));
  const workings = [begun, now].filter((working) => !!working);
  const tests = workings.flatMap((working) =>
    tellTests(lines.writerOf(working.file), moment, working, before, step),
  );
  const last = workings.at(-1);
  const hasValue = last?.role === (kind === 'return' ? 'return' : 'assign');
  // The body of `if (x) y = 1` runs in the same step as its test.
  const ranBody = ({ file, span, terms }: Working): boolean =>
    !!terms.at(-1)?.value &&
    /^(el)?if/.test(lines.writerOf(file).written(span)) &&
    !BARE_HEAD.test(sourceOf({ file, line: span.endLine }).slice(span.endColumn));
  return {
    tests: [...new Set(tests)],
    value: hasValue ? tellValue(lines.writerOf(last.file), moment, last, step) : null,
    endsInTest: last?.role === 'test' && !ranBody(last),
  };
}
