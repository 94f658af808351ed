import type { QuickJSContext, QuickJSHandle, QuickJSWASMModule } from 'quickjs-emscripten-core';

type Called = ReturnType<QuickJSContext['evalCode']>;
type Promising = <Args extends unknown[], Result>(
  exported: (...args: Args) => Result,
) => (...args: Args) => Promise<Result>;

const { promising } = WebAssembly as { promising?: Promising };

/**
 * Calls a function of the guest, where the browser can, on a stack of its own. A Chromium
 * worker's stack holds only about 800 of QuickJS's frames; a promising call gets twice the room.
 */
export async function callOnOwnStack(
  quickJs: QuickJSWASMModule,
  vm: QuickJSContext,
  guestFunction: QuickJSHandle,
): Promise<Called> {
  // Node's workers are given a larger stack than that already.
  if (!promising || !('WorkerGlobalScope' in globalThis)) {
    return vm.callFunction(guestFunction, vm.undefined);
  }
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
