import type { Term, Working } from '../../../lib/trace/terms.ts';
import { isRef } from '../../../lib/trace/values.ts';
import { clip } from '../words.ts';
import {
  everyTerm,
  isKnown,
  type Piece,
  type TermWriter,
  textOf,
  type WriteTerm,
} from './write-terms.ts';

const MOST_CHARACTERS = 76;
const MOST_AWAITED = 60;
const MOST_SKIPPED = 20;

/**
 * A statement as it stands at a step: what is known is put in, and the rest is as written.
 * Once the awaited call has come back, `result` stands in its place, or is null to tick it off.
 */
export function lineSoFar(
  writer: TermWriter,
  working: Working,
  step: number,
  awaited?: Term,
  result?: Piece | null,
): Piece[] {
  const skipped = new Set<Term>();
  for (const term of everyTerm(working)) {
    // Until its test is known, a conditional may still take either branch.
    if (term.kind !== 'logical' || !isKnown(writer.testOf(term) ?? term, step)) continue;
    for (const operand of term.terms) {
      const isEntered = [operand, ...everyTerm(operand)].some(
        (each) => each.step !== null || each === awaited,
      );
      if (!isEntered) skipped.add(operand);
    }
  }

  const mark = result === undefined ? 'awaited' : 'result';
  const known: WriteTerm = (term) => (isKnown(term, step) ? writer.value(term) : null);
  const write: WriteTerm = (term) => {
    if (term === awaited) {
      // A result that the statement throws away is shown beside its call.
      const isUnused =
        working.role === 'other' &&
        writer.written(working.span).length <= writer.written(term.span).length + 1;
      if (result && !isUnused) return { ...result, mark };
      const full = textOf(writer.open(term, known));
      const brief = (each: Term) => (isRef(each.value) ? null : known(each));
      const text =
        full.length > MOST_AWAITED ? clip(textOf(writer.open(term, brief)), MOST_AWAITED) : full;
      return result ? [{ text: `${text} → ` }, { ...result, mark }] : [{ text, mark }];
    }
    if (skipped.has(term)) {
      return [{ text: clip(writer.written(term.span), MOST_SKIPPED), mark: 'skipped' }];
    }
    const value =
      !term.terms.some((each) => skipped.has(each)) && isKnown(term, step) && writer.value(term);
    return value ? { ...value, mark: term.call === null ? undefined : 'result' } : null;
  };
  const pieces = writer.open(working, write);
  const end = pieces.length - 1;
  // The colon of a Python head lies just past its span.
  const { endLine, endColumn } = working.span;
  const next = writer.written({
    line: endLine,
    column: endColumn,
    endLine,
    endColumn: endColumn + 1,
  });
  pieces[end] = { text: pieces[end].text.replace(/[;\s]*$/, next === ':' ? next : '') };
  return shorten(
    pieces,
    pieces.findLastIndex((piece) => piece.mark === mark),
  );
}

/** Cuts a long line at its ends, away from one of its pieces. */
function shorten(pieces: readonly Piece[], centre: number): Piece[] {
  const length = (from: number, to?: number): number => textOf(pieces.slice(from, to)).length;
  const [total, before, after] = [length(0), length(0, centre), length(centre + 1)];
  const spare = MOST_CHARACTERS - (total - before - after);
  const from =
    centre < 0 ? 0 : Math.max(0, Math.floor(before - Math.max(spare * 0.6, spare - after)));
  const to = from + MOST_CHARACTERS;
  let at = 0;
  const kept = pieces.map(({ text, mark }) => {
    const start = at;
    at += text.length;
    return { text: text.slice(Math.max(0, from - start), Math.max(0, to - start)), mark };
  });
  return [{ text: from > 0 ? '…' : '' }, ...kept, { text: to < total ? '…' : '' }].filter(
    ({ text }) => text,
  );
}
