import {
  ABSENT,
  ARGUMENT,
  CALL,
  CONSTANT_TAG,
  FALSE,
  NOT_KEPT,
  OP_BITS,
  STATEMENT,
  TERM,
  TRUE,
  UNDEFINED,
} from '../chunk.ts';
import type { LimitName } from '../run.ts';
import { concat, type List, newList, newMap, sliceText } from './intrinsics.ts';

/** Takes a chunk, copying `words`, and says how many words to gather for the next. */
export type Sink = (words: Int32Array, count: number, constants: List<string>) => number;

export const CHUNK_WORDS = 1 << 14;
const LONGEST_WRITE = 9;
const FIRST_CHUNK_WORDS = 256;
/** A string that grows in a loop would fill memory with its past selves, so they are clipped. */
const LONG_TEXT = 200;
const LONG_TEXT_BUDGET = 1 << 23;
/** How many new constants a run's terms may add, and how large each may be. */
const TERM_CONSTANTS = 10_000;
const LONGEST_TERM_TEXT = 100;
const LARGEST_TERM_INTEGER = 1e100;

/** Thrown through the program to end it. */
const HALT = {};

/** The start of a long string. Slicing would make the engine join up all the pieces that it grew from. */
function headOf(text: string): string {
  if (text.length < 500 * LONG_TEXT) return sliceText(text, 0, LONG_TEXT);
  let head = '';
  for (let i = 0; i < LONG_TEXT; i++) head += text[i];
  return head;
}

export type Writer = ReturnType<typeof createWriter>;

/** Gathers events into chunks, and counts steps. */
export function createWriter(sink: Sink, stepLimit: number) {
  const words = new Int32Array(CHUNK_WORDS + LONGEST_WRITE);
  const known = newMap<unknown, number>();
  let count = 0;
  let full = FIRST_CHUNK_WORDS;
  let constants = newList<string>();
  let constantCount = 0;
  let longTextLeft = LONG_TEXT_BUDGET;
  let lastHead = { text: '', after: '', word: 0 };
  let termConstantsLeft = TERM_CONSTANTS;
  let termCount = 0;
  let steps = 0;
  /** The statement in hand; -1 once a call has come back into it. */
  let latestSite = -1;
  let allowed = stepLimit;
  let limit: LimitName | null = null;

  function flush(): void {
    const wanted = sink(words, count, constants);
    count = 0;
    constants = newList();
    full = wanted;
  }

  /** Ends the run. Whatever catches this, its next step throws again. */
  function halt(reached: LimitName): never {
    limit ??= reached;
    allowed = 0;
    throw HALT;
  }

  /** Writes an event of `size` words. */
  function emit(op: number, operand: number, size: number, first?: number, second?: number): void {
    words[count] = (operand << OP_BITS) | op;
    if (size > 1) words[count + 1] = first as number;
    if (size > 2) words[count + 2] = second as number;
    count += size;
    if (count >= full) flush();
  }

  // In QuickJS, calls are most of what recording costs. Hence this and `statement`, which do
  // the commonest work in one call each.
  function emitCall(site: number, given: number, a: number, b: number, c: number, d: number): void {
    if (steps >= allowed) halt('steps');
    steps++;
    let at = count;
    for (let i = 0; i < given; i++, at += 2) {
      words[at] = ARGUMENT;
      words[at + 1] = i < 2 ? (i < 1 ? a : b) : i < 3 ? c : d;
    }
    words[at] = (site << OP_BITS) | CALL;
    count = at + 1;
    if (count >= full) flush();
  }

  function emitStep(op: number, site: number, size: number, value: number): void {
    if (steps >= allowed) halt('steps');
    steps++;
    latestSite = -1;
    words[count] = (site << OP_BITS) | op;
    words[count + 1] = value;
    count += size;
    if (count >= full) flush();
  }

  function statement(site: number): void {
    if (steps >= allowed) halt('steps');
    steps++;
    latestSite = site;
    words[count++] = (site << OP_BITS) | STATEMENT;
    if (count >= full) flush();
  }

  /** With no value, marks a term's start. */
  function emitTerm(term: number, word = ABSENT): void {
    termCount++;
    words[count++] = (term << OP_BITS) | TERM;
    words[count++] = word;
    if (count >= full) flush();
  }

  /** The probe that wraps a term. It too does the commonest work in one call. */
  function termProbe(rareWord: (value: unknown, term: number) => number) {
    return <T>(value: T, term: number): T => {
      let word: number;
      if (typeof value === 'number') {
        word = value << 2;
        if (word >> 2 !== value || (word === 0 && 1 / value < 0)) word = spareConstant(value);
      } else if (typeof value === 'boolean') word = value ? TRUE : FALSE;
      else word = value === undefined ? UNDEFINED : rareWord(value, term);
      termCount++;
      words[count++] = (term << OP_BITS) | TERM;
      words[count++] = word;
      if (count >= full) flush();
      return value;
    };
  }

  function addConstant(text: string): number {
    constants[constants.length] = text;
    return (constantCount++ << 2) | CONSTANT_TAG;
  }

  /** A string that grows at its end keeps its head, and so its word. */
  function clipped(value: string): number {
    if (value >= lastHead.text && value < lastHead.after) return lastHead.word;
    const text = headOf(value);
    lastHead = { text, after: concat(text, '\uffff'), word: addConstant(concat('s', text, '…')) };
    return lastHead.word;
  }

  function constant(value: string | number | bigint): number {
    if (typeof value === 'string' && value.length > LONG_TEXT) {
      longTextLeft -= value.length;
      if (longTextLeft < 0) return clipped(value);
    }
    let word = known.get(value);
    if (word === undefined) {
      if (known.size > 50_000) known.clear();
      // The only zero that gets here is the negative one.
      word = addConstant(value === 0 ? 'n-0' : concat((typeof value)[0], value));
      known.set(value, word);
    }
    return word;
  }

  /** The word for a term's value, if it has one already or one can be spared. */
  function spareConstant(value: unknown): number {
    const length = typeof value === 'string' ? value.length : 0;
    const isHuge =
      typeof value === 'bigint' && (value > LARGEST_TERM_INTEGER || value < -LARGEST_TERM_INTEGER);
    if (length > LONG_TEXT || isHuge || typeof value === 'symbol') return NOT_KEPT;
    const word = known.get(value);
    if (word !== undefined) return word;
    const isSpared = length <= LONGEST_TERM_TEXT && termConstantsLeft-- > 0;
    return isSpared ? constant(value as string) : NOT_KEPT;
  }

  return {
    emit,
    emitTerm,
    termProbe,
    spareConstant,
    termCount: (): number => termCount,
    emitCall,
    emitStep,
    statement,
    constant,
    /** A string that must not be clipped. */
    wholeText: (text: string): number => addConstant(concat('s', text)),
    flush,
    halt,
    latestSite: (): number => latestSite,
    steps: (): number => steps,
    limit: (): LimitName | null => limit,
  };
}
