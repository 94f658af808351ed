import type { Language } from '../../languages/languages.ts';
import {
  ABSENT,
  CONSTANT_TAG,
  INTEGER_TAG,
  OBJECT_TAG,
  type Routine,
  type Site,
  UNDEFINED,
} from '../chunk.ts';
import type { Position } from '../run.ts';
import type { Aside, StepKind } from '../timeline.ts';
import { isRef, type Value } from '../values.ts';
import { Column } from './column.ts';
import { EffectLog } from './effect-log.ts';
import type { Follow } from './follow.ts';
import { LongStrings, Stretch } from './long-strings.ts';
import type { Occasion } from './occasion.ts';
import { TermLog } from './term-log.ts';

/** In the order of their ops. */
const STEP_KINDS: readonly StepKind[] = ['statement', 'call', 'return', 'throw', 'end'];
const SPECIALS: readonly Value[] = [undefined, null, false, true];

/** All that is kept of a run, as columns of integers. */
export class Store {
  readonly language: Language;
  readonly follow: Follow | undefined;
  readonly routines: Routine[] = [];
  readonly sites: Site[] = [];
  private readonly constants: (Value | Stretch)[] = [];
  private readonly longStrings = new LongStrings();
  private constantBytes = 0;
  /** One word for each constant used as a key, however often it was sent. */
  readonly keyWords = new Map<Value, number>();
  readonly effects = new EffectLog();
  readonly terms = new TermLog();
  /** By scope, the occasion that was last read. */
  readonly occasions = new Map<number, Occasion>();
  /**
   * `what` is `site << 3 | kind`; `call` is -1 at the top level; `time` counts effects so far, and
   * `terms` the term log's events.
   */
  readonly steps = columns('what', 'call', 'time', 'terms');
  /** `callerSite` is where the frame below waits, and `topSite` where the top level does. */
  readonly calls = columns('scope', 'parent', 'level', 'deepest', 'start', 'callerSite', 'topSite');
  /** By call, the step at which it ended, or 0. */
  callEnds: Int32Array = new Int32Array(0);
  /** By call, one more than the call that it takes up. It is empty in a run where nothing pauses. */
  resumes: Int32Array = new Int32Array(0);
  /** By call, the call that takes it up, or 0. */
  resumedBy: Int32Array = new Int32Array(0);
  readonly scopes = columns('routine', 'outer');
  readonly moduleScopes: number[] = [];
  readonly objects = columns('shape', 'typeName');
  readonly prints = columns('step', 'end');
  output = '';
  readonly asides: Aside[] = [];

  constructor(language: Language, follow?: Follow) {
    this.follow = follow;
    this.language = language;
  }

  decode(word: number): Value {
    const payload = word >> 2;
    const tag = word & 3;
    if (tag === INTEGER_TAG) return payload;
    if (tag === OBJECT_TAG) return { ref: payload };
    if (tag !== CONSTANT_TAG) return SPECIALS[payload];
    const constant = this.constants[payload];
    return constant instanceof Stretch ? this.longStrings.read(constant) : constant;
  }

  addConstant(constant: string): void {
    const { constants } = this;
    const [kind] = constant;
    constants.push(kind === 'e' ? this.longStrings.edit(constant, constants) : readWhole(constant));
    this.constantBytes += 24 + (kind === 's' ? 2 * (constant.length - 1) : 0);
    if (kind === 'b') this.constantBytes += constant.length >> 1;
  }

  /** The word under which a key is filed; undefined for one that no object ever had. */
  keyWord(key: Value): number | undefined {
    if (isRef(key)) return (key.ref << 2) | OBJECT_TAG;
    if (typeof key === 'number' && (key << 2) >> 2 === key) return key << 2;
    const special = SPECIALS.indexOf(key);
    return special < 0 ? this.keyWords.get(key) : (special << 2) | UNDEFINED;
  }

  kindAt(step: number): StepKind {
    return STEP_KINDS[this.steps.what.get(step) & 7];
  }

  siteAt(step: number): number {
    return this.steps.what.get(step) >> 3;
  }

  /** A returning, throwing or ending step's value is the last effect before it. */
  resultAt(step: number): Value {
    const kind = this.kindAt(step);
    if (kind === 'statement' || kind === 'call') return undefined;
    return this.decode(this.effects.values.get(this.steps.time.get(step) - 1));
  }

  /** Whether an event of the term log marks a start, and gives no value. */
  begins(event: number): boolean {
    return this.terms.values.get(event) === ABSENT;
  }

  position(site: number): Position {
    const [routine, line, isEnd] = this.sites[site];
    const { file } = this.routines[routine];
    return isEnd ? { file, line, isEnd: true } : { file, line };
  }

  routineOf(scope: number): Routine {
    return this.routines[this.scopes.routine.get(scope)];
  }

  trim(): void {
    for (const part of this.parts()) part.trim();
    this.callEnds = this.callEnds.slice(0, this.calls.scope.length);
    this.resumes = this.resumes.slice(0, this.calls.scope.length);
    this.resumedBy = this.resumedBy.slice(0, this.calls.scope.length);
  }

  get byteLength(): number {
    let bytes = this.callEnds.byteLength + 2 * this.output.length + 40 * this.keyWords.size;
    bytes += 56 * this.asides.length + 2 * this.resumes.byteLength;
    for (const part of this.parts()) bytes += part.byteLength;
    return bytes + this.constantBytes + this.longStrings.byteLength;
  }

  private parts(): (Column | EffectLog)[] {
    const tables = [this.steps, this.calls, this.scopes, this.objects, this.prints];
    const { ids, values } = this.terms;
    return [
      this.effects,
      ids,
      values,
      ...tables.flatMap((table): Column[] => Object.values(table)),
    ];
  }
}

function readWhole(constant: string): Value {
  const text = constant.slice(1);
  if (constant[0] === 's') return text;
  if (constant[0] === 'n') return Number(text);
  // `BigInt` reads no sign before `0x`.
  return text[0] === '-' ? -BigInt(text.slice(1)) : BigInt(text);
}

function columns<Name extends string>(...names: Name[]): Record<Name, Column> {
  return Object.fromEntries(names.map((name) => [name, new Column()])) as Record<Name, Column>;
}
