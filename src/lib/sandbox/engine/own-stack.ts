import type { QuickJSContext, QuickJSHandle, QuickJSWASMModule } from 'quickjs-emscripten-core';

type Called = ReturnType<QuickJSContext['evalCode']>;
type Promising = <Args extends unknown[], Result>(
  exported: (...args: Args) => Result,
) => (...args: Args) => Promise<Result>;

// Node's workers are given a large stack already.
const { promising } = ('WorkerGlobalScope' in globalThis ? WebAssembly : {}) as {
  promising?: Promising;
};
/** Between batches, the host looks at its limits. */
const JOBS_AT_ONCE = 256;

/**
 * Calls a function of the guest, where the browser can, on a stack of its own. A Chromium
 * worker's stack holds only about 800 of QuickJS's frames; a promising call gets twice the room.
 */
export async function callOnOwnStack(
  quickJs: QuickJSWASMModule,
  vm: QuickJSContext,
  guestFunction: QuickJSHandle,
): Promise<Called> {
  if (!promising) return vm.callFunction(guestFunction, vm.undefined);
  const ffi = quickJs.getFFI();
  const call = ffi.QTS_Call;
  const context: Parameters<typeof call>[0] = Reflect.get(vm, 'ctx').value;
  const noArguments = 0 as Parameters<typeof call>[4];
  const result = await promising(call)(
    context,
    guestFunction.value,
    vm.undefined.value,
    0,
    noArguments,
  );
  // The library wraps only a result that it fetched itself, so it is handed this one.
  ffi.QTS_Call = () => result;
  try {
    return vm.callFunction(guestFunction, vm.undefined);
  } finally {
    ffi.QTS_Call = call;
  }
}

/** The same for promises' callbacks. The library's own way misreads a memory that has grown. */
export function jobRunner(quickJs: QuickJSWASMModule, vm: QuickJSContext) {
  const ffi = quickJs.getFFI();
  const runtime: Parameters<typeof ffi.QTS_ExecutePendingJob>[0] = Reflect.get(vm, 'rt').value;
  const { ptr } = vm.getMemory(runtime).newMutablePointerArray(1).value;
  const scratch = ptr as Parameters<typeof ffi.QTS_ExecutePendingJob>[2];
  const run = ffi.QTS_ExecutePendingJob;
  const free = (count: ReturnType<typeof run>) => ffi.QTS_FreeValuePointerRuntime(runtime, count);
  return (): Promise<void> | void =>
    promising
      ? promising(run)(runtime, JOBS_AT_ONCE, scratch).then(free)
      : free(run(runtime, JOBS_AT_ONCE, scratch));
}
