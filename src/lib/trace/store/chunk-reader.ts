import type { Chunk } from '../chunk.ts';
import * as op from '../chunk.ts';
import { withRoom } from './column.ts';
import { FRESH, PASSIVE, QUIET, scopeOwner } from './effect-log.ts';
import { ObjectReader } from './object-reader.ts';
import type { Store } from './store.ts';

/** Files a run's chunks in a store, following the call stack as it goes. */
export class ChunkReader {
  private readonly store: Store;
  private readonly objects: ObjectReader;
  /** By depth, with the top level at 0: each frame's call and site. */
  private readonly calls = [-1];
  private readonly sites = [0];
  private depth = 0;
  private deepest = 0;
  private readonly args: number[] = [];
  private argCount = 0;
  private outerScope = -1;
  /** By scope, the latest call that ran in it. */
  private lastCalls: Int32Array = new Int32Array(0);

  constructor(store: Store) {
    this.store = store;
    this.objects = new ObjectReader(store);
  }

  read({ words, constants, routines = [], sites = [], terms = [] }: Chunk): void {
    const { store } = this;
    for (const constant of constants) store.addConstant(constant);
    for (const routine of routines) store.routines.push(routine);
    for (const site of sites) store.sites.push(site);
    for (const term of terms) store.terms.define(term);
    for (let at = 0; at < words.length; ) {
      const head = words[at++];
      at += this.readEvent(head & 31, head >>> op.OP_BITS, words, at);
    }
  }

  /** A run cut short just after printing needs one more step to show what it printed. */
  close(): void {
    const { prints, steps, asides } = this.store;
    const shown = prints.step.countUpTo(steps.what.length - 1);
    const hasUnseenAside = steps.what.length > 0 && asides.at(-1)?.step === steps.what.length;
    if (shown < prints.step.length || hasUnseenAside) this.step(op.STATEMENT);
  }

  /** Says how many further words the event had. */
  private readEvent(code: number, operand: number, words: Int32Array, at: number): number {
    const { store, sites } = this;
    switch (code) {
      case op.STATEMENT:
        sites[this.depth] = operand;
        this.step(code);
        return 0;
      case op.TERM:
        store.terms.ids.push(operand);
        store.terms.values.push(words[at]);
        return 1;
      case op.NO_MORE_TERMS:
        store.terms.stoppedAt = store.steps.what.length - 1;
        return 0;
      case op.CALL:
        this.call(operand);
        return 0;
      case op.RETURN:
        sites[this.depth] = operand;
        this.leave(code, words[at]);
        return 1;
      case op.THROW:
        this.leave(code, words[at]);
        return 1;
      case op.END:
        sites[0] = operand;
        this.leave(code, words[at]);
        return 1;
      case op.RESUME:
        this.resume(operand, words[at]);
        return 1;
      case op.AGAIN:
        this.step(op.STATEMENT);
        return 0;
      case op.AT:
        sites[this.depth] = operand;
        return 0;
      case op.MODULE:
        store.moduleScopes.push(this.openScope(operand));
        if (this.depth === 0) sites[0] = operand;
        return 0;
      case op.ARGUMENT:
        this.args[this.argCount++] = words[at];
        return 1;
      case op.WITHIN:
        this.outerScope = operand;
        return 0;
      case op.DECLARE:
      case op.ASSIGN: {
        const flags = code === op.DECLARE ? FRESH : 0;
        store.effects.add(scopeOwner(operand), flags, words[at], words[at + 1]);
        return 2;
      }
      case op.PRINT:
        store.output += store.decode(words[at]);
        store.prints.step.push(store.steps.what.length);
        store.prints.end.push(store.output.length);
        return 1;
      case op.ASIDE:
        store.asides.push({
          kind: op.ASIDE_KINDS[operand],
          text: String(store.decode(words[at])),
          step: store.steps.what.length,
          at: store.output.length,
        });
        return 1;
      default:
        return this.objects.read(code, operand, words, at);
    }
  }

  private step(kind: number): void {
    const { steps, effects, terms } = this.store;
    this.objects.settle();
    steps.what.push((this.sites[this.depth] << 3) | kind);
    steps.call.push(this.calls[this.depth]);
    steps.time.push(effects.length);
    steps.terms.push(terms.ids.length);
  }

  private openScope(site: number): number {
    const { scopes, sites } = this.store;
    scopes.routine.push(sites[site][0]);
    scopes.outer.push(this.outerScope);
    this.outerScope = -1;
    return scopes.routine.length - 1;
  }

  private call(site: number): void {
    const { store } = this;
    const scope = this.openScope(site);
    const { parameters } = store.routines[store.sites[site][0]];
    this.objects.settle();
    for (let slot = 0; slot < parameters; slot++) {
      const value = this.args[this.argCount - parameters + slot];
      store.effects.add(scopeOwner(scope), FRESH, slot, value);
    }
    this.argCount = 0;
    this.enter(site, scope);
  }

  private resume(site: number, scope: number): void {
    const { store } = this;
    const id = store.calls.scope.length;
    store.resumes = withRoom(store.resumes, id + 1);
    store.resumedBy = withRoom(store.resumedBy, id + 1);
    store.resumes[id] = this.lastCalls[scope] + 1;
    store.resumedBy[this.lastCalls[scope]] = id;
    this.objects.settle();
    this.enter(site, scope);
  }

  private enter(site: number, scope: number): void {
    const { store, depth } = this;
    const { calls } = store;
    const id = calls.scope.length;
    if (depth === this.deepest) this.deepest++;
    this.lastCalls = withRoom(this.lastCalls, Math.min(scope, store.scopes.routine.length) + 1);
    this.lastCalls[scope] = id;
    calls.scope.push(scope);
    calls.parent.push(this.calls[depth]);
    calls.level.push(depth);
    calls.deepest.push(this.deepest);
    calls.start.push(store.steps.what.length);
    calls.callerSite.push(this.sites[depth]);
    calls.topSite.push(this.sites[0]);
    store.callEnds = withRoom(store.callEnds, id + 1);
    this.depth++;
    this.calls[this.depth] = id;
    this.sites[this.depth] = site;
    this.step(op.CALL);
  }

  private leave(kind: number, result: number): void {
    const { store } = this;
    this.objects.settle();
    store.effects.add(0, PASSIVE | QUIET, 0, result);
    this.step(kind);
    if (this.depth > 0) store.callEnds[this.calls[this.depth--]] = store.steps.what.length - 1;
  }
}
