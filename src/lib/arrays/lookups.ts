// Reads a statement's terms for what it looked up in arrays, strings and dictionaries.
import type { Term } from '../trace/terms.ts';
import type { Recording, Snapshot, Variable } from '../trace/timeline.ts';
import { isRef, type Value } from '../trace/values.ts';
import { follow } from './paths.ts';
import type { Source } from './source.ts';

/** A variable and a fixed distance from it, as in `j + 1`. */
export interface Index {
  readonly variable: string;
  readonly offset: number;
}

export interface Lookup {
  /** The array, string or dictionary. */
  readonly within: Value;
  /** Undefined for the end of a slice, which is not itself read. */
  readonly key: Value;
  readonly index: Index | null;
  /** What stands in the brackets. */
  readonly term: Term;
  /** How the code names the array. For `table[i][j]` it is `table`, and `j` is on axis 1. */
  readonly path: string | null;
  readonly axis: 0 | 1;
  /** False where it is only assigned to. */
  readonly isRead: boolean;
  /** The step at which it is seen to have happened. */
  readonly step: number;
}

/** An argument of a call of one of the program's own functions. */
export interface Argument {
  readonly call: number;
  readonly value: Value;
  readonly index: Index | null;
  /** Counted back from the last, since a method's first parameter is not among its arguments. */
  readonly fromEnd: number;
}

const PATH = /^\*?[\p{L}_$][\p{L}\d_$]*((\.#?|->)[\p{L}\d_$]+)*$/u;
/** C's `*(cells + i)`, which means `cells[i]`. */
const POINTER_SUM = /^\*\s*\(\s*\(?[\w.]+(->\w+)*\)?\s*\+/;
const KEYED_METHOD = /^\.(charAt|charCodeAt|codePointAt|at|get|has|set)\(/;
const SLICING_METHOD = /^\.(slice|substring|subarray)\(/;

export function indexIn(text: string): Index | null {
  const [, written = '', offset = '0'] =
    /^(?:\+\+|--)?(.*?)(?:\+\+|--|([+-]\d+))?$/.exec(text.replace(/\s/g, '')) ?? [];
  const variable = written.replace(/^\((\*\w+)\)$/, '$1');
  return PATH.test(variable) ? { variable, offset: Number(offset) } : null;
}

/** A frame's parameters, less the `this` for which a call has no argument. */
export const parametersAt = (snapshot: Snapshot, level: number): Variable[] =>
  snapshot.frame(level).variables.filter(({ isParameter, name }) => isParameter && name !== 'this');

/** All that the statement which a level is running at a step looks up, and passes to calls. */
export function lookupsAt(
  recording: Recording,
  source: Source,
  step: number,
  level: number,
): { lookups: Lookup[]; passed: Argument[] } {
  const lookups: Lookup[] = [];
  const passed: Argument[] = [];
  const working = recording.workingAt(step, level);
  const textOf = ({ span }: Term): string => (working ? source.text(working.file, span) : '');

  function add(whole: Term, array: Term, keys: readonly Term[], isSlice: boolean): void {
    const step = whole.step ?? keys[0]?.step ?? null;
    if (step === null) return;
    const axis = array.kind === 'index' ? 1 : 0;
    const name = textOf((axis && array.terms[0]) || array).replace(/^\((.*)\)$/, '$1');
    const path = PATH.test(name) ? name : null;
    for (const key of keys) {
      const index = indexIn(textOf(key));
      if (isSlice && !index) continue;
      // A long string is not kept among the terms.
      const within = array.isKept
        ? array.value
        : follow(recording.at(step), Math.min(level, recording.at(step).depth - 1), textOf(array))
            ?.value;
      const isRead = !isSlice && !whole.isTarget;
      lookups.push({
        within,
        key: isSlice ? undefined : key.value,
        index,
        term: key,
        path,
        axis,
        isRead,
        step,
      });
    }
  }

  /** In `cells + i * n + j`, C adds from the left, so the whole index is no term of its own. */
  function pointerSum(sum: Term): readonly Term[] {
    const [left, last] = sum.terms;
    if (left?.kind !== 'operation' || !last) return sum.terms;
    const [array, start] = pointerSum(left);
    if (!start || !/^\s*\+/.test(textOf(sum).slice(textOf(left).length))) return [];
    const span = { ...last.span, column: start.span.column };
    const value = Number(start.value) + Number(last.value);
    return [array, { ...sum, terms: [start, last], span, value }];
  }

  function visit(term: Term): void {
    term.terms.forEach(visit);
    const [first, ...rest] = term.terms;
    if (!first) return;
    if (term.kind === 'index' || term.kind === 'slice') {
      add(term, first, rest, term.kind === 'slice');
    } else if (term.kind === 'lookup' && POINTER_SUM.test(textOf(term))) {
      const [array, key] = pointerSum(first);
      if (isRef(array?.value) && key) add(term, array, [key], false);
    } else if (term.kind === 'call' && term.call !== null) {
      for (const [at, argument] of term.terms.entries()) {
        const fromEnd = term.terms.length - at;
        const index = indexIn(textOf(argument));
        passed.push({ call: term.call, value: argument.value, index, fromEnd });
      }
    } else if (term.kind === 'call') {
      const method = textOf(term).slice(textOf(first).length);
      if (KEYED_METHOD.test(method)) add(term, first, rest.slice(0, 1), false);
      if (SLICING_METHOD.test(method)) add(term, first, rest, true);
    }
  }

  working?.terms.forEach(visit);
  return { lookups, passed };
}

/** What was read between the step before and this one. */
export function lookupsBefore(recording: Recording, source: Source, step: number): Lookup[] {
  if (step === 0) return [];
  const { depth, kind } = recording.at(step - 1);
  const level = kind === 'return' || kind === 'throw' ? depth - 2 : depth - 1;
  if (level < -1 || kind === 'call') return [];
  const { lookups } = lookupsAt(recording, source, step - 1, level);
  return lookups.filter((lookup) => lookup.step === step && lookup.isRead);
}
