import * as op from '../chunk.ts';
import type { LimitName } from '../run.ts';
import type { Heap } from './heap.ts';
import { getPrototypeOf, is, isObject, MISSING } from './intrinsics.ts';
import { textOf, unwrap } from './kinds.ts';
import type { Writer } from './writer.ts';

/** Passed to `leave` in place of a site when a function throws. */
export const THROWING = -1;

const rangeErrorPrototype = RangeError.prototype;
const internalErrorPrototype = (globalThis as { InternalError?: ErrorConstructor }).InternalError
  ?.prototype;

/** The limit behind an error of the engine's own, which a program must not be able to catch. */
function limitBehind(error: unknown): LimitName | null {
  const prototype = isObject(error) && getPrototypeOf(unwrap(error));
  const message = textOf(error, 'message');
  if (prototype === internalErrorPrototype) {
    return message === 'stack overflow' || message === 'too much recursion' ? 'frames' : 'memory';
  }
  const overflowed =
    message === 'Maximum call stack size exceeded' ||
    message === 'Maximum call stack size exceeded.';
  return prototype === rangeErrorPrototype && overflowed ? 'frames' : null;
}

export type Stack = ReturnType<typeof createStack>;

/** Records calls, returns, throws and variables. */
export function createStack(writer: Writer, { encode }: Heap, frameLimit: number) {
  const { emit, emitCall, emitStep, halt } = writer;
  let depth = 0;
  let scopeCount = 0;
  let lastSite = 0;
  /** What is on its way up the stack, and the step at which it was first seen. */
  let thrown: unknown = MISSING;
  let thrownAt = 0;
  let thrownSite = -1;

  /** The step that threw an error, or -1 if it is not on its way up. An error that is a limit ends the run. */
  function stepOf(error: unknown): number {
    const limit = writer.limit() ?? limitBehind(error);
    if (limit) halt(limit);
    return is(error, thrown) ? thrownAt : -1;
  }

  /** Says whether this is the first sight of an error, which the next step will then show. */
  function notice(error: unknown): boolean {
    if (stepOf(error) >= 0) return false;
    thrown = error;
    thrownAt = writer.steps();
    thrownSite = writer.latestSite();
    return true;
  }

  function fail(error: unknown): number {
    notice(error);
    emitStep(op.THROW, 0, 2, encode(error));
    return thrownAt;
  }

  return {
    fail,
    stepOf,
    /** The site of the statement that threw the latest error, or -1. */
    thrownSite: (): number => thrownSite,
    at(site: number): true {
      lastSite = site;
      emit(op.AT, site, 1);
      return true;
    },
    module(site: number): number {
      emit(op.MODULE, site, 1);
      return scopeCount++;
    },
    argument(value: unknown): void {
      emit(op.ARGUMENT, 0, 2, encode(value));
    },
    within(scope: number): void {
      emit(op.WITHIN, scope, 1);
    },
    /** Takes the last four arguments itself; any before them go to `argument` first. */
    call(site: number, given: number, a: unknown, b: unknown, c: unknown, d: unknown): number {
      if (depth >= frameLimit) halt('frames');
      emitCall(
        site,
        given,
        given > 0 ? encode(a) : 0,
        given > 1 ? encode(b) : 0,
        given > 2 ? encode(c) : 0,
        given > 3 ? encode(d) : 0,
      );
      depth++;
      return scopeCount++;
    },
    resume(site: number, scope: number): void {
      if (depth >= frameLimit) halt('frames');
      emitStep(op.RESUME, site, 2, scope);
      depth++;
    },
    leave(site: number, value: unknown): void {
      depth--;
      lastSite = site;
      if (site === THROWING) fail(value);
      else emitStep(op.RETURN, site, 2, value === undefined ? op.UNDEFINED : encode(value));
    },
    /** Before a `finally` runs, and moves the frame away from where it threw. */
    raising(error: unknown): void {
      if (notice(error)) emitStep(op.AGAIN, 0, 1, 0);
    },
    caught(error: unknown): void {
      notice(error);
      thrown = MISSING;
    },
    declare(scope: number, slot: number, value: unknown): true {
      emit(op.DECLARE, scope, 3, slot, encode(value));
      return true;
    },
    /** A scope of -1 is an earlier round of a loop, whose variables are no longer drawn. */
    assign<T>(result: T, scope: number, slot: number, value: unknown): T {
      if (scope >= 0) emit(op.ASSIGN, scope, 3, slot, encode(value));
      return result;
    },
    end(result: unknown): void {
      // What a run gives back is never clipped or rounded.
      let word: number;
      if (typeof result === 'string') word = writer.wholeText(result);
      else word = typeof result === 'bigint' ? writer.constant(result) : encode(result);
      emitStep(op.END, lastSite, 2, word);
    },
  };
}
