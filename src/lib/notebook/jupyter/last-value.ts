// As in Jupyter, a cell that ends in an expression shows its value. The expression is run as an
// assignment, which takes the same steps, to a variable that the reader never sees.

import { LANGUAGES, type Language } from '../../languages/languages.ts';
import { childrenOf, hasMistake } from '../../source/nodes.ts';
import { parse } from '../../source/parse.ts';
import type { Recording, Snapshot } from '../../trace/timeline.ts';
import type { Value } from '../../trace/values.ts';

const LAST_VALUE = '__last_value__';

const NO_VALUE =
  /^(print\s*\(|console\.|process\.|set(Timeout|Interval)\b|"""|'''|['"]use strict|\+\+|--)/;

/** Null where the cell does not end in an expression that is there for its value. */
export function keepingLastValue(code: string, language: Language): string | null {
  const { indentsBlocks } = LANGUAGES[language].syntax;
  const { topNode } = parse(code, language);
  const last = childrenOf(topNode).at(-1);
  if (last?.name !== 'ExpressionStatement') return null;
  const parts = childrenOf(last).filter(({ name }) => name !== ';');
  const [from, to] = [last.from, parts.at(-1)?.to ?? last.from];
  const expression = code.slice(from, to);
  const isEffect = /^(Assignment|Postfix)Expression$/.test(parts[0]?.name ?? '');
  // A semicolon is IPython's way of hiding the value.
  const isHidden = indentsBlocks && /^\s*;/.test(code.slice(to));
  if (expression === '' || isEffect || isHidden || NO_VALUE.test(expression)) return null;
  if (hasMistake(topNode)) return null;
  const kept = indentsBlocks
    ? `${LAST_VALUE} = ${expression}`
    : `var ${LAST_VALUE} = (${expression})`;
  return code.slice(0, from) + kept + code.slice(to);
}

const WRAPPING = new RegExp(`var ${LAST_VALUE} = \\(|${LAST_VALUE} = `);

/** What `keepingLastValue` has put into a line, if anything. A bracket has its pair further on. */
export function lastValueWrapping(line: string) {
  const found = WRAPPING.exec(line);
  return (
    found && { column: found.index, length: found[0].length, isBracketed: found[0].endsWith('(') }
  );
}

/** Undefined where it gave nothing, as most calls that are made for their effect do. */
export function lastValueOf(recording: Recording): Value {
  const { globals } = recording.at(recording.length - 1);
  const value = globals.find(({ name }) => name === LAST_VALUE)?.value;
  return value === LANGUAGES[recording.language].values.nothing ? undefined : value;
}

export function withoutLastValue(recording: Recording): Recording {
  const without = (snapshot: Snapshot): Snapshot =>
    Object.create(snapshot, {
      globals: { get: () => snapshot.globals.filter(({ name }) => name !== LAST_VALUE) },
      changes: {
        get: () =>
          snapshot.changes.filter(
            ({ place }) => place.kind === 'cell' || place.name !== LAST_VALUE,
          ),
      },
    });
  return { ...recording, at: (step) => without(recording.at(step)) };
}
