import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten-core';
import type { Chunk } from '../../trace/chunk.ts';
import type { Instrumented } from '../../trace/instrument/instrument.ts';
import type { Ending } from '../../trace/recorder/recorder.ts';
import type { LimitName, Run } from '../../trace/run.ts';
import type { GuestOptions } from '../guest/guest.ts';
import guestScript from '../guest/guest.ts?script';
import type { RunLimits } from '../limits.ts';
import { chunkReceiver } from './chunk-receiver.ts';
import type { Machine } from './machine.ts';
import { callOnOwnStack } from './own-stack.ts';

/** QuickJS's own guard, for recursion that is not the program's: `JSON.stringify`, say. */
const STACK_BYTES = 2 ** 21;
/** Memory held back, so that the end of the trace can be handed over when the rest is gone. */
const RESERVE_BYTES = 2 ** 20;

export type Result = Ending | { readonly status: 'leftOut'; readonly feature: string };

/** The engine itself failed to run our code, or refused the program's. */
class EngineError extends Error {}

/** Runs a program in a fresh runtime. `dispose` says whether the machine can be used again. */
export async function execute(
  machine: Machine,
  program: Instrumented,
  run: Run,
  limits: RunLimits,
  send: (chunk: Chunk) => void,
): Promise<{ result: Result; dispose: () => boolean }> {
  const deadline = performance.now() + limits.milliseconds;
  const runtime = machine.quickJs.newRuntime({ maxStackSizeBytes: STACK_BYTES });
  const vm = runtime.newContext();
  const handles: QuickJSHandle[] = [];
  /** An ending that the host has decided, and that nothing in the program can undo. */
  let verdict: Result | null = null;

  function keep(handle: QuickJSHandle): QuickJSHandle {
    handles.push(handle);
    return handle;
  }

  function unwrap(outcome: ReturnType<QuickJSContext['evalCode']>): QuickJSHandle {
    if (!outcome.error) return keep(outcome.value);
    throw new EngineError(verdict || machine.isFull() ? '' : describe(vm, keep(outcome.error)));
  }

  function reach(limit: LimitName): void {
    verdict ??= { status: 'limit', limit };
  }

  const host = keep(vm.newObject());
  const offer = (name: string, implementation: Parameters<QuickJSContext['newFunction']>[1]) =>
    vm.setProp(host, name, keep(vm.newFunction(name, implementation)));
  offer(
    'chunk',
    chunkReceiver(vm, send, () => reach('memory')),
  );
  offer('source', (index) => vm.newString(JSON.stringify(program.sources[vm.getNumber(index)])));
  offer('refuse', (feature) => {
    verdict ??= { status: 'leftOut', feature: vm.getString(feature) };
  });

  const options: GuestOptions = { limits, name: run.entry.name, args: [...(run.args ?? [])] };
  const start = unwrap(vm.evalCode(guestScript));
  const optionsText = keep(vm.newString(JSON.stringify(options)));
  const guest = unwrap(vm.callFunction(start, vm.undefined, host, optionsText));
  const [prepare, flush] = ['prepare', 'flush'].map((name) => keep(vm.getProp(guest, name)));
  const reserve = vm.unwrapResult(vm.evalCode(`new ArrayBuffer(${RESERVE_BYTES})`));
  runtime.setInterruptHandler(() => {
    if (machine.isFull()) reach('memory');
    if (performance.now() > deadline) reach('time');
    return verdict !== null;
  });

  let ending: Result;
  let isSound = true;
  try {
    const globals = program.globals.length > 0 ? `var ${program.globals.join(',')};` : '';
    const modules = unwrap(vm.evalCode(`'use strict';${globals}${program.code}`, 'program'));
    const runProgram = unwrap(vm.callFunction(prepare, vm.undefined, modules));
    const returned = await callOnOwnStack(machine.quickJs, vm, runProgram);
    ending = JSON.parse(vm.getString(unwrap(returned)));
    if (ending.status === 'done' && runtime.hasPendingJob()) {
      verdict ??= { status: 'leftOut', feature: 'Promise' };
    }
  } catch (error) {
    isSound = false;
    ending = endingOf(error);
  }
  if (machine.isFull()) reach('memory');
  const result = verdict ?? ending;
  try {
    runtime.removeInterruptHandler();
    reserve.dispose();
    unwrap(vm.callFunction(flush, vm.undefined));
  } catch {
    // A wrecked engine cannot hand over its last chunk; those before it stand.
    isSound = false;
  }

  function dispose(): boolean {
    if (!isSound || verdict || machine.hasGrown()) return false;
    for (const handle of handles) handle.dispose();
    vm.dispose();
    runtime.dispose();
    return true;
  }

  return { result, dispose };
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
  const text = (key: string) => vm.getProp(error, key).consume((value) => vm.getString(value));
  return `${text('name')}: ${text('message')}`;
}
