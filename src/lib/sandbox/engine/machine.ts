import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSWASMModule,
} from 'quickjs-emscripten-core';
import guestScript from '../guest/guest.ts?script';
import type { Host } from '../guest/session.ts';
import { hostServices } from './host-services.ts';
import { type CappedMemory, createMemory } from './memory.ts';
import { jobRunner } from './own-stack.ts';

/** QuickJS's own guard, for recursion that makes no frames: in a parameter's default, say. */
const STACK_BYTES = 2 ** 21;
const RUN_FUNCTIONS = ['chunk', 'refuse', 'source', 'reword'] as const satisfies (keyof Host)[];
type RunFunction = (typeof RUN_FUNCTIONS)[number];

/** How the run in hand answers the guest and the engine. */
export type Listener = Record<RunFunction, (...args: QuickJSHandle[]) => QuickJSHandle> & {
  shouldInterrupt(): boolean;
};

/**
 * An instance of QuickJS with the recorder loaded. Its memory is saved at that point and put
 * back for each run: a fresh runtime to the byte, far sooner than one could be made. So a run
 * need free nothing, and must keep no handle.
 */
export interface Machine {
  readonly quickJs: QuickJSWASMModule;
  readonly vm: QuickJSContext;
  readonly memory: CappedMemory;
  /** The guest's function that sets up a run. */
  readonly prepare: QuickJSHandle;
  /** Runs some of the promises' callbacks that are waiting. */
  readonly runJobs: () => Promise<void> | void;
  listener: Listener | null;
}

export async function createMachine(engine: WebAssembly.Module): Promise<Machine> {
  const memory = createMemory();
  const quickJs = await newQuickJSWASMModuleFromVariant(
    newVariant(variant, { wasmModule: engine, wasmMemory: memory.memory }),
  );
  const runtime = quickJs.newRuntime({ maxStackSizeBytes: STACK_BYTES });
  const vm = runtime.newContext();
  const host = vm.newObject();
  for (const [name, service] of Object.entries(hostServices(vm))) {
    vm.setProp(host, name, vm.newFunction(name, service));
  }
  for (const name of RUN_FUNCTIONS) {
    vm.setProp(
      host,
      name,
      vm.newFunction(name, (...args) => machine.listener?.[name](...args)),
    );
  }
  const start = vm.unwrapResult(vm.evalCode(guestScript));
  const prepare = vm.unwrapResult(vm.callFunction(start, vm.undefined, host));
  const machine: Machine = {
    quickJs,
    vm,
    memory,
    prepare,
    runJobs: jobRunner(quickJs, vm),
    listener: null,
  };
  runtime.setInterruptHandler(() => machine.listener?.shouldInterrupt());
  memory.save();
  return machine;
}
