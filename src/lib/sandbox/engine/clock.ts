import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten-core';
import { START_TIME } from '../guest/clock.ts';

let readGuest: (() => number) | null = null;

/** QuickJS reads the time and the zone through these, and seeds `Math.random` from the time. */
export function takeOverClock(): void {
  Date.now = () => START_TIME + (readGuest?.() ?? 0);
  Date.prototype.getTimezoneOffset = () => 0;
}

/** For the length of a run, the time is the guest's to tell. Null stops the clock at its start. */
export function followClock(guest: { vm: QuickJSContext; read: QuickJSHandle } | null): void {
  readGuest =
    guest &&
    (() => {
      const { vm, read } = guest;
      const result = vm.callFunction(read, vm.undefined);
      // It fails only at a limit, which is about to end the run.
      return result.error ? 0 : result.value.consume((time) => vm.getNumber(time));
    });
}
