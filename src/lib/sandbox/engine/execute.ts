import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten-core';
import type { Chunk } from '../../trace/chunk.ts';
import type { Instrumented } from '../../trace/instrument/instrument.ts';
import type { LimitName, Run } from '../../trace/run.ts';
import type { GuestEnding } from '../guest/session.ts';
import type { RunLimits } from '../limits.ts';
import { chunkReceiver } from './chunk-receiver.ts';
import { followClock } from './clock.ts';
import { guestOptions } from './guest-options.ts';
import type { Machine } from './machine.ts';
import { inNodesWords } from './node-wording.ts';
import { callOnOwnStack } from './own-stack.ts';

/** Memory held back, so that the end of the trace can be handed over when the rest is gone. */
const RESERVE_BYTES = 2 ** 19;

export type Result = GuestEnding | { readonly status: 'leftOut'; readonly feature: string };

/** QuickJS threw, and came back in good order. Any other error has torn through it. */
class EngineError extends Error {}

/** Runs a program in a fresh runtime, and says whether the machine can be used again. */
export async function execute(
  machine: Machine,
  program: Instrumented,
  run: Run,
  limits: RunLimits,
  send: (chunk: Chunk) => void,
): Promise<{ result: Result; isReusable: boolean }> {
  const { vm, memory } = machine;
  const deadline = performance.now() + limits.milliseconds;
  /** An ending that the host has decided, and that nothing in the program can undo. */
  let verdict: Result | null = null;

  function reach(limit: LimitName): void {
    verdict ??= { status: 'limit', limit };
  }

  function unwrap(outcome: ReturnType<QuickJSContext['evalCode']>): QuickJSHandle {
    if (!outcome.error) return outcome.value;
    throw new EngineError(verdict || memory.isFull() ? '' : describe(vm, outcome.error));
  }

  function hasVerdict(): boolean {
    if (memory.isFull()) reach('memory');
    if (performance.now() > deadline) reach('time');
    return verdict !== null;
  }

  /** The guest runs the event loop, and comes back whenever promises' callbacks are due. */
  async function runToEnd(advance: QuickJSHandle): Promise<Result> {
    for (;;) {
      const returned = unwrap(await callOnOwnStack(machine.quickJs, vm, advance));
      const ending = returned.consume((text) => vm.getString(text));
      if (ending) return JSON.parse(ending);
      while (!hasVerdict() && vm.runtime.hasPendingJob()) await machine.runJobs();
      if (verdict) return verdict;
    }
  }

  let isRunning = true;
  memory.restore();
  machine.listener = {
    chunk: chunkReceiver(vm, send, () => reach('memory')),
    source: (index) => vm.newString(JSON.stringify(program.sources[vm.getNumber(index)])),
    reword: (message, site) =>
      vm.newString(
        JSON.stringify(
          inNodesWords(JSON.parse(vm.getString(message)), vm.getNumber(site), program),
        ),
      ),
    refuse(feature) {
      verdict ??= { status: 'leftOut', feature: vm.getString(feature) };
      return vm.undefined;
    },
    shouldInterrupt: () => hasVerdict() && isRunning,
  };

  const reserve = unwrap(vm.evalCode(`new ArrayBuffer(${RESERVE_BYTES})`));
  let flush: QuickJSHandle | undefined;
  let ending: Result;
  let isSound = true;
  try {
    const modules = unwrap(vm.evalCode(program.code, 'program', { type: 'global' }));
    const optionsText = vm.newString(JSON.stringify(guestOptions(run, program, limits)));
    const guest = unwrap(vm.callFunction(machine.prepare, vm.undefined, modules, optionsText));
    flush = vm.getProp(guest, 'flush');
    followClock({ vm, read: vm.getProp(guest, 'readClock') });
    ending = await runToEnd(vm.getProp(guest, 'advance'));
  } catch (error) {
    isSound = error instanceof EngineError;
    ending = endingOf(error);
  }
  if (memory.isFull()) reach('memory');
  const result = verdict ?? ending;
  isRunning = false;
  followClock(null);
  try {
    reserve.dispose();
    if (flush) unwrap(vm.callFunction(flush, vm.undefined));
  } catch {
    // A wrecked engine cannot hand over its last chunk; those before it stand.
    isSound = false;
  }
  machine.listener = null;
  return { result, isReusable: isSound && memory.isWorthKeeping() };
}

/** What it means when the engine, not the program, throws. */
function endingOf(error: unknown): Result {
  const { message } = error as Error;
  if (/stack overflow|call stack|too much recursion/i.test(message)) {
    return { status: 'limit', limit: 'frames' };
  }
  if (error instanceof EngineError) return { status: 'error', message, step: -1 };
  return { status: 'limit', limit: 'memory' };
}

function describe(vm: QuickJSContext, error: QuickJSHandle): string {
  return ['name', 'message'].map((key) => vm.getString(vm.getProp(error, key))).join(': ');
}
