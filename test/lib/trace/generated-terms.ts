// Programs of random expressions with side effects, each in two forms: plain, and with every piece
// wrapped so that a run without the recorder says what each came to and which made each call.
import { expect } from 'vitest';
import { seededRandom } from '../../../src/lib/common/random.ts';
import { termsUnder, textOf } from './show-working.ts';

/** In a form, `#` stands for any expression, and `‹…›` is a piece that is a term of its own. */
function expand(form, depth, dialect, random, pieces) {
  const any = (list) => list[random.int(0, list.length - 1)];
  const piece = (inner) => `⟦${pieces.count++}¦${inner}⟧`;
  const inner = () => {
    const isLeaf = depth === 0 || random.int(0, 4) === 0;
    const text = piece(
      expand(any(isLeaf ? dialect.leaves : dialect.forms), depth - 1, dialect, random, pieces),
    );
    return any(dialect.brackets).replace('#', () => text);
  };
  let text = form;
  while (/‹/.test(text)) text = text.replace(/‹([^‹›]*)›/, (_, part) => piece(part));
  return text.replace(/#/g, inner);
}

function plainLine(marked, line, spans) {
  let text = '';
  const open = [];
  for (const [part, id] of marked.matchAll(/⟦(\d+)¦|./g)) {
    if (id) open.push([Number(id), text.length]);
    else if (part !== '⟧') text += part;
    else {
      const [closed, column] = open.pop();
      spans.set(closed, `${line}:${column}-${text.length}`);
    }
  }
  return text;
}

export function generate(dialect, seed, count) {
  const random = seededRandom(seed);
  const pieces = { count: 0 };
  const spans = new Map();
  const plain = [...dialect.prelude];
  const watched = [...dialect.prelude];
  const lines = [];
  for (let i = 0; i < count; i++) {
    const form = dialect.statements[i % dialect.statements.length];
    const marked = `\t${expand(form, 3, dialect, random, pieces)}`;
    const [head, tail] = dialect.around(i, random.int(-2, 3), random.int(0, 2));
    lines.push(plain.length + 2);
    plain.push(head, plainLine(marked, plain.length + 2, spans), ...tail);
    const wrapped = marked.replace(/⟦(\d+)¦/g, 'close(start($1), ').replaceAll('⟧', ')');
    watched.push(head, wrapped, ...tail);
  }
  return { plain: plain.join('\r\n'), watched: watched.join('\n'), spans, lines };
}

const keyOf = ({ line, column, endColumn }) => `${line}:${column}-${endColumn}`;

/**
 * `log` has `['value', id, value, calls]` for each piece that ended, after that many calls of the
 * program's functions; `['call', id]` for each such call; and `['failed', id]` for each piece that threw.
 */
export function checkTerms(recording, { plain, spans, lines }, log) {
  expect(recording.outcome).toEqual({ status: 'done' });
  const entries = (kind) => log.filter(([each]) => each === kind).map(([, ...rest]) => rest);
  const ended = new Map(entries('value').map(([id, ...rest]) => [spans.get(id), rest]));
  const failedLines = new Set(entries('failed').map(([id]) => Number.parseInt(spans.get(id), 10)));
  const written = new Set(spans.values());
  const calls = Array.from({ length: recording.callCount }, (_, id) => recording.call(id));
  const inner = calls.filter(({ level }) => level === 1);

  const awaited = inner.map(({ id, startStep }) => {
    const terms = termsUnder(recording.workingAt(startStep, 0));
    return terms.filter(({ call }) => call === id).map(({ span }) => keyOf(span));
  });
  expect(awaited).toEqual(entries('call').map(([id]) => [spans.get(id)]));

  let checked = 0;
  const outer = calls.filter(({ level }) => level === 0);
  expect(outer).toHaveLength(lines.length);
  for (const { startStep, endStep } of outer) {
    const workings = [startStep + 1, endStep].map((step) => recording.workingAt(step, 0));
    for (const term of workings.flatMap((working) => (working ? termsUnder(working) : []))) {
      const key = keyOf(term.span);
      if (!written.has(key) || term.isTarget) continue;
      const where = `${textOf(plain, term.span)} in ${plain.split('\r\n')[term.span.line - 1]}`;
      // Where a statement failed, the operands of the piece that failed may go unseen.
      if (term.step === null && failedLines.has(term.span.line)) continue;
      expect(term.step !== null, where).toBe(ended.has(key));
      if (term.step === null) continue;
      const [value, callsBefore] = ended.get(key);
      expect(inner.filter((call) => call.startStep < term.step).length, where).toBe(callsBefore);
      if (typeof value === 'object' && value !== null) continue;
      expect(term.isKept, where).toBe(true);
      // Python makes no value for an `and` that it only tests.
      const isTruth =
        recording.language === 'python' &&
        term.kind === 'logical' &&
        typeof term.value === 'boolean';
      if (typeof term.value !== 'object' || term.value === null) {
        expect(term.value, where).toBe(isTruth ? Boolean(value) : value);
      }
      checked++;
    }
  }
  expect(checked).toBeGreaterThan(lines.length * 3);
}
