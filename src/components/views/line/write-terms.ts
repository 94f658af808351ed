import type { Span, Term, TermKind } from '../../../lib/trace/terms.ts';

/** A stretch of a line as it is shown. A `result` has come back from a call. */
export interface Piece {
  readonly text: string;
  readonly mark?: 'awaited' | 'result' | 'skipped';
}

/** One piece is a term's value. Several are its code. With null, its own terms are asked in turn. */
export type WriteTerm = (term: Term) => Piece | Piece[] | null;

interface Whole extends Pick<Term, 'span' | 'terms'> {
  readonly kind?: TermKind;
}

/** Writes one file's code on one line, with other text in the places of its terms. */
export interface TermWriter {
  written(span: Span): string;
  open(whole: Whole, write: WriteTerm): Piece[];
  /** A term's value as it was when it was worked out. Null where its code says it better. */
  value(term: Term): Piece | null;
  /** Its value, however poorly that says it. Null if it cannot be shown truthfully. */
  show(term: Term): string | null;
  /** The operand that decides a conditional. Undefined for any other term. */
  testOf(term: Term): Term | undefined;
}

export const textOf = (pieces: readonly Piece[]): string => pieces.map(({ text }) => text).join('');

export const isOperator = ({ kind }: Whole): boolean => kind === 'operation' || kind === 'logical';

export const everyTerm = ({ terms }: Whole): Term[] =>
  terms.flatMap((term) => [...everyTerm(term), term]);

export const isKnown = (term: Term, step: number): boolean => (term.step ?? Infinity) <= step;

export function termWriter(
  text: string,
  comment: string,
  show: (term: Term) => string | null,
): TermWriter {
  const starts = [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
  const rangeOf = (span: Span): [number, number] => [
    starts[span.line - 1] + span.column,
    starts[span.endLine - 1] + span.endColumn,
  ];
  // Strings are matched too, so that nothing inside one is taken for a comment.
  const comments = new RegExp(`((["'\`]).*?\\2)|${comment}.*(?=[\r\n])`, 'g');
  const between = (from: number, to: number): string =>
    text
      .slice(from, to)
      .replace(comments, '$1')
      .replace(/,?\s*[\r\n]\s*(?=[.)\]])/g, '')
      .replace(/([([]?)[ \t\\]*[\r\n]\s*/g, (_, bracket) => bracket || ' ');
  const written = (span: Span): string => between(...rangeOf(span));

  function open(whole: Whole, write: WriteTerm): Piece[] {
    const pieces: Piece[] = [];
    const [start, end] = rangeOf(whole.span);
    let at = start;
    for (const term of whole.terms) {
      let [from, to] = rangeOf(term.span);
      if (from < at || to > end) continue;
      // What is called or looked into keeps its name: `a[2]`, and not `[5, 6, 7][2]`.
      const isHead = whole.kind && !isOperator(whole) && from === start && term.kind !== 'call';
      let inner = (!isHead && write(term)) || open(term, write);
      if ('text' in inner && isOperator(whole)) {
        const [before, after] = [text.slice(at, from), text.slice(to, end)];
        // A value needs none of the brackets that its code had, but a negative one may need its own.
        const cut = Number(/(^|\W)\($/.test(before) && after[0] === ')');
        const isTight = /[-+*/%] *\(?$/.test(before) || /^\)? *\*\*/.test(after);
        if (isTight && inner.text[0] === '-') inner = { ...inner, text: `(${inner.text})` };
        from -= cut;
        to += cut;
      }
      pieces.push({ text: between(at, from) }, ...[inner].flat());
      at = to;
    }
    return [...pieces, { text: between(at, end) }];
  }

  return {
    written,
    open,
    value(term) {
      const { kind, isTarget, span } = term;
      const isLiteral = kind === 'plain' && /^[\d"'`]/.test(written(span));
      const text = isTarget || isLiteral ? null : show(term);
      // A name says more than the first few of an object's entries.
      return text === null || (/plain|lookup|index/.test(kind) && text.includes('…'))
        ? null
        : { text };
    },
    show,
    testOf({ kind, terms }) {
      if (kind !== 'logical' || terms.length !== 3) return undefined;
      const gap = between(rangeOf(terms[0].span)[1], rangeOf(terms[1].span)[0]);
      return terms[/if/.test(gap) ? 1 : gap.split('?').length === 2 ? 0 : -1];
    },
  };
}
