import { formatValue } from '../../../src/lib/trace/format-value.ts';

export function textOf(source, { line, column, endLine, endColumn }) {
  const lines = source.split(/\r\n|\r|\n/).slice(line - 1, endLine);
  lines[lines.length - 1] = lines.at(-1).slice(0, endColumn);
  lines[0] = lines[0].slice(column);
  return lines.join('\n');
}

export const termsUnder = ({ terms }) => terms.flatMap((term) => [...termsUnder(term), term]);

export const shownValue = (recording, term) =>
  term.isKept ? formatValue(recording.at(term.step), term.value, recording.language) : '?';

/** A frame's statement at a step: what is known by then is put in, and the awaited call is in «». */
export function lineSoFar(recording, source, step, level) {
  const working = recording.workingAt(step, level);
  if (!working) return null;
  const snapshot = recording.at(step);
  const awaited = level + 1 < snapshot.depth ? snapshot.frame(level + 1).call : undefined;
  function write(term) {
    const isKnown = term.step !== null && term.step <= step && term.isKept && !term.isTarget;
    if (isKnown && term.name === null && term.kind === 'plain') return textOf(source, term.span);
    if (isKnown) return shownValue(recording, term);
    let text = '';
    let { line, column } = term.span;
    for (const inner of term.terms) {
      const gap = { line, column, endLine: inner.span.line, endColumn: inner.span.column };
      text += textOf(source, gap) + write(inner);
      [line, column] = [inner.span.endLine, inner.span.endColumn];
    }
    text += textOf(source, { ...term.span, line, column });
    return term.call === awaited ? `«${text}»` : text;
  }
  return write(working).replace(/\s*\n\s*/g, ' ');
}

/** At each call, the line of the frame that waits for it. */
export function waitingLines(recording, source) {
  return Array.from({ length: recording.callCount }, (_, id) => {
    const { startStep, level } = recording.call(id);
    return lineSoFar(recording, source, startStep, level - 1);
  });
}

/** The terms of the top frame's statement that came to a value, innermost first. */
export function results(recording, source, step) {
  const working = recording.workingAt(step, recording.at(step).depth - 1);
  return (working ? termsUnder(working) : [])
    .filter((term) => term.step !== null)
    .map((term) => `${textOf(source, term.span)} → ${shownValue(recording, term)}`);
}
