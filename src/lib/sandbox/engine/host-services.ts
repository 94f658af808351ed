import type {
  QuickJSContext,
  QuickJSHandle,
  VmFunctionImplementation,
} from 'quickjs-emscripten-core';
import type { LibraryName } from '../guest/libraries.ts';
import type { Host } from '../guest/session.ts';
import { LIBRARY_SCRIPTS } from '../library/scripts.ts';
import { callIntl } from './intl.ts';

type Services = Record<
  Exclude<keyof Host, 'chunk' | 'refuse' | 'source' | 'reword'>,
  VmFunctionImplementation<QuickJSHandle>
>;

/** What the host does for the guest in the same way for every run. */
export function hostServices(vm: QuickJSContext): Services {
  function settled(promise: QuickJSHandle): { type: string; result?: QuickJSHandle } {
    const state = vm.getPromiseState(promise);
    if (state.type === 'rejected') return { type: state.type, result: state.error };
    if (state.type === 'pending' || state.notAPromise) return { type: 'pending' };
    return { type: state.type, result: state.value };
  }

  return {
    library: (name) => vm.evalCode(LIBRARY_SCRIPTS[vm.getString(name) as LibraryName], 'node'),
    hasJobs: () => (vm.runtime.hasPendingJob() ? vm.true : vm.false),
    intl: (request) => vm.newString(callIntl(vm.getString(request))),
    promiseState(promise) {
      const { type, result } = settled(promise);
      result?.dispose();
      return vm.newString(type);
    },
    promiseResult: (promise) => settled(promise).result,
  };
}
