// Finds the arrays that stand for a table, because the run indexes them as `cells[row * width + column]`.

import { addTo } from '../common/collections.ts';
import { objectIn, pointeeOf } from '../pointers/pointee.ts';
import type { Term, Working } from '../trace/terms.ts';
import type { Recording } from '../trace/timeline.ts';
import { type Index, indexIn, parametersAt } from './lookups.ts';
import { follow } from './paths.ts';
import type { Sighting } from './sightings.ts';
import type { Source } from './source.ts';

/** A number in an index, and the variable that it came from, if it is no more than that. */
interface Part {
  readonly value: number;
  readonly index: Index | null;
}

/** An index that is a product and something more. Either factor may be the width. */
interface Sum {
  readonly factors: readonly Part[];
  readonly column: Part;
  /** Where the product is written. */
  readonly site: string;
}

export interface FlatTable {
  readonly width: number;
  /** Each occasion on which it was indexed so, as two sightings: one of a row, and one of a column. */
  readonly sightings: readonly Sighting[];
  /** The variables that held such an index, and so say nothing that a row and a column do not. */
  readonly sums: ReadonlySet<string>;
}

/** A program with a mistake in it may go past the end of a row now and then. */
const SHARE_WITHIN = 0.85;

function sumIn(source: Source, file: string, whole: Term): Sum | null {
  const textOf = ({ span }: Term): string => source.text(file, span);
  function operatorOf({ kind, terms }: Term): string {
    if (kind !== 'operation' || terms.length !== 2) return '';
    const [{ span: before }, { span: after }] = terms;
    const between = { ...after, column: before.endColumn, endColumn: after.column };
    return before.endLine === after.line ? source.text(file, between).replace(/[\s()]/g, '') : '';
  }
  function addends(term: Term): Term[] {
    const operator = operatorOf(term);
    if (operator === '+') return term.terms.flatMap(addends);
    const isLessNumber = operator === '-' && /^\d+$/.test(textOf(term.terms[1]));
    return isLessNumber ? addends(term.terms[0]) : [term];
  }
  const bare = (term: Term): string => textOf(term).replace(/^\(([^()]*)\)$/, '$1');

  const all = addends(whole).filter((term) => !/^\d+$/.test(textOf(term)));
  const [product, other] = all.filter((term) => operatorOf(term) === '*');
  const rest = all.filter((term) => term !== product);
  if (!product || other || rest.length === 0) return null;
  const factors = product.terms.map((term) => ({
    value: Number(term.value),
    index: indexIn(bare(term)),
  }));
  const value = Number(whole.value) - factors[0].value * factors[1].value;
  if (!Number.isInteger(value)) return null;
  const named = rest.length === 1 ? indexIn(bare(rest[0])) : null;
  const index = named && { ...named, offset: named.offset + value - Number(rest[0].value) };
  const site = `${product.span.line} ${product.span.column} ${file}`;
  return { factors, column: { value, index }, site };
}

/** The sum may be written in the brackets, in a variable that was set to it, or in a helper such as `at(r, c)`. */
function sumOf(recording: Recording, source: Source, sighting: Sighting): Sum | null {
  const { step, snapshot, term, index } = sighting;
  const level = snapshot.depth - 1;

  function inStatement(working: Working | null | undefined, value: Term['value']): Sum | null {
    const own = working?.terms.find((each) => each.value === value && !each.isTarget);
    return working && own ? inTerm(working.file, own) : null;
  }

  function inTerm(file: string, own: Term): Sum | null {
    if (own.kind !== 'call' || own.call === null) return sumIn(source, file, own);
    const { startStep, endStep, level: inner } = recording.call(own.call);
    if (endStep === null || inner !== level + 1) return null;
    const sum = inStatement(recording.workingAt(endStep - 1, inner), own.value);
    const parameters = parametersAt(recording.at(startStep), inner);
    function asGiven({ value, index }: Part): Part {
      const at = parameters.findIndex(({ name }) => name === index?.variable);
      const argument = at < 0 ? undefined : own.terms.at(at - parameters.length);
      const given = argument && indexIn(source.text(file, argument.span));
      return {
        value,
        index: given && index ? { ...given, offset: given.offset + index.offset } : null,
      };
    }
    return sum && { ...sum, factors: sum.factors.map(asGiven), column: asGiven(sum.column) };
  }

  if (!index) return term ? inTerm(recording.positionAt(step).file, term) : null;
  const held = index.offset === 0 && follow(snapshot, level, index.variable);
  const set = held && recording.lastChange(held.place, step);
  if (!set || recording.kindAt(set) === 'call' || recording.callAt(set) !== recording.callAt(step))
    return null;
  return inStatement(recording.workingAt(set - 1, level), held.value);
}

/** The id of the array of plain values that is indexed from its start, if it is one. */
function plainArrayOf({ snapshot, array, axis }: Sighting): number | undefined {
  const { object, key } = pointeeOf(snapshot, array) ?? {};
  if (axis !== 0 || key || object?.shape !== 'array') return;
  const first = objectIn(snapshot, object.get(0));
  return !first || first.shape === 'opaque' ? object.id : undefined;
}

type Seen = Sum & { readonly sighting: Sighting };

/** Null unless `width` is a factor every time, and the rest mostly stays under it. */
function tableOf(seen: readonly Seen[], width: number): (FlatTable & { isSure: boolean }) | null {
  const rows = seen.flatMap(({ factors: [a, b] }) =>
    b.value === width ? a : a.value === width ? b : [],
  );
  const columns = seen.map(({ column }) => column);
  const within = columns.filter(({ value }) => value >= 0 && value < width);
  if (rows.length < seen.length || within.length < SHARE_WITHIN * seen.length) return null;
  const varies = (parts: Part[]): boolean => parts.some(({ value }) => value !== parts[0].value);
  const sightings = seen.flatMap(({ sighting }, at) =>
    [rows[at], columns[at]].map(({ value: key, index }, axis) => ({
      ...sighting,
      ...{ key, index, axis: axis as 0 | 1 },
    })),
  );
  const sums = new Set(seen.flatMap(({ sighting }) => sighting.index?.variable ?? []));
  return { width, sightings, sums, isSure: varies(rows) && varies(within) };
}

/** By the id of each such array. */
export function findFlatTables(
  recording: Recording,
  source: Source,
  sightings: readonly Sighting[],
): Map<number, FlatTable> {
  const arrays = new Map<number, Seen[]>();
  for (const sighting of sightings) {
    const id = plainArrayOf(sighting);
    const sum = id !== undefined && sumOf(recording, source, sighting);
    if (sum) addTo(arrays, id, { ...sum, sighting });
  }

  const tables = new Map<number, FlatTable>();
  /** By a product's place in the code, which of its factors is a table's width. */
  const sides = new Map<string, number>();
  for (const [id, seen] of arrays) {
    const table = seen[0].factors.map(({ value }) => tableOf(seen, value)).find((it) => it?.isSure);
    if (!table) continue;
    tables.set(id, table);
    for (const { site, factors } of seen) {
      if (factors[0].value !== factors[1].value)
        sides.set(site, Number(factors[1].value === table.width));
    }
  }
  // The same code may be given a table of one row or one column, or one that is seldom seen.
  for (const [id, seen] of arrays) {
    const known = tables.has(id) ? undefined : seen.find(({ site }) => sides.has(site));
    const table = known && tableOf(seen, known.factors[sides.get(known.site) ?? 0].value);
    if (table) tables.set(id, table);
  }
  return tables;
}
